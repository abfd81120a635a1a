// The part called Simulate: a form that makes a command, and that command's progress.
import { byId, field, group, make, offer, option, pause } from "./dom.js";
import { saveAsNamed } from "./rules.js";
import { chosenFolder, listRuns } from "./runs.js";
import { ask, folder, on, Refusal } from "./server.js";
import { builtIn, isEdited, refresh, subjectName, work } from "./work.js";

const MILLISECONDS_BETWEEN_LOOKS = 200;
const INTERRUPTED = 130;

/** @param {string} id */
const isAsked = (id) => !byId(id).closest("[data-for][hidden]");
/** @param {string} id */
const lines = (id) => (isAsked(id) ? field(id).value.split("\n").map((line) => line.trim()).filter(Boolean) : []);
/** @param {string} id */
const ticked = (id) => (isAsked(id) ? [...byId(id).querySelectorAll(":checked")].map((it) => /** @type {HTMLInputElement} */ (it).value) : []);
const others = () => ticked("others").filter((name) => name !== subjectName());
const needsSaving = () => !builtIn() && (isEdited() || !work.document.base);

function order() {
  const command = field("command").value;
  const each = (/** @type {string} */ name, /** @type {string[]} */ values) => values.map((value) => [name, value]);
  const options = [
    ...each("reading", Object.entries(work.readings).map((pair) => pair.join("="))),
    ...each("set", lines("sets")),
    ...each("vary", lines("vary")),
    ...each("claims", ticked("claims")),
    ...each("players", [...ticked("players"), ...lines("more-players")]),
    ["games", field("games").value.trim()],
    ["seed", field("seed").value.trim()],
    ...each("csv", ticked("csv").filter(Boolean)),
  ];
  return { command, variants: [...others(), subjectName()], options, switches: ticked("switches") };
}

export async function showOrder() {
  for (const part of byId("order").querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-for")?.split(" ").includes(field("command").value));
  }
  byId("start").textContent = needsSaving() ? "Save the rules and run" : "Run";
  const asked = order();
  const { command } = await ask("run/show", asked);
  if (JSON.stringify(asked) === JSON.stringify(order())) byId("command-line").replaceChildren(...unbroken(command));
}

/** A line would otherwise break at an option's hyphens. @param {string} command */
const unbroken = (command) => command.split(/( )/).map((part) => (part === " " ? part : make("span", {}, part)));

/** @param {Job} job */
function outcome({ isRunning, isCancelled, progress, exit, summary }) {
  if (isRunning) return isCancelled ? "Stopping…" : (progress?.words ?? "Starting…");
  if (exit === INTERRUPTED) return summary ? "Cancelled. The games so far are kept as a shorter run." : "Cancelled before any game was finished.";
  return ["Done.", "It does not reproduce."][exit ?? -1] ?? "It could not be run.";
}

/** @param {Job} job */
function showJob(job) {
  const isASimulation = !job.command.startsWith("liubo reproduce");
  byId("job").hidden = !job.command;
  byId("job-words").textContent = outcome(job);
  byId("job-command").textContent = job.command;
  byId("job-bar").hidden = byId("cancel").hidden = !job.isRunning;
  if (job.progress) byId("job-bar").setAttribute("value", String(job.progress.share));
  else byId("job-bar").removeAttribute("value");
  // A report says all that a summary does, and the advice after a cancel is for a terminal.
  byId("job-output").textContent = job.isCancelled ? "" : (job.remarks + (isASimulation ? "" : job.summary)).trim();
  field("start").disabled = field("reproduce").disabled = job.isRunning;
}

/** @param {Job} job */
export async function follow(job) {
  showJob(job);
  while (job.isRunning) {
    await pause(MILLISECONDS_BETWEEN_LOOKS);
    job = await ask("run/status");
    showJob(job);
  }
  await listRuns(job.folder);
}

async function start() {
  const command = field("command").value;
  if (command === "compare" && others().length === 0) throw new Refusal([{ problem: "there is nothing to compare with", mend: "choose some other rules under Beside" }]);
  if (command === "sweep" && lines("vary").length === 0) throw new Refusal([{ problem: "no key is varied", mend: "write one such as pieces.stone.count=4..6" }]);
  await (needsSaving() ? saveAsNamed() : refresh());
  await showOrder();
  const following = follow(await ask("run/start", order()));
  byId("job").scrollIntoView({ block: "nearest" });
  await following;
  if (matchMedia("(max-width: 860px)").matches) byId("job").scrollIntoView();
}

/** A ladder needs several players, and a run or an audit takes one. */
function suitThePlayers() {
  const boxes = [...byId("players").querySelectorAll("input")];
  const [command, last] = [field("command").value, boxes.findLast((box) => box.checked)];
  if (command === "skill" && ticked("players").length < 2) for (const box of boxes.slice(0, 2)) box.checked = true;
  const takesOne = ["run", "audit"].includes(command);
  for (const box of boxes) {
    if (takesOne) box.checked = box === last;
    Object.assign(box, { type: takesOne ? "radio" : "checkbox", name: "players" });
  }
}

document.addEventListener("folder", () => {
  offer("others", [...group("Your files", folder.variants.map((name) => option(name))), ...group("Built in", folder.builtIn.map((it) => option(it.name)))]);
  offer("claims", [option("liubo", "the ancient texts (built in)"), ...folder.claims.map((name) => option(name))]);
});
suitThePlayers();
on("command", "input", suitThePlayers);
on("order", "input", showOrder);
on("order", "submit", start);
on("cancel", "click", async () => showJob(await ask("run/cancel")));
on("reproduce", "click", async () => follow(await ask("run/start", { reproduce: chosenFolder() })));
