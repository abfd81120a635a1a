// Earlier runs, and the report and files of the one that is chosen.
import { byId, field, make } from "./dom.js";
import { ask, on } from "./server.js";

const MAIN_FILES = new Map([["report.html", "The report, in its own tab"], ["report.xlsx", "The workbook"], ["article.html", "For an article"]]);
/** @type {Run | undefined} */
let chosen;

export const chosenFolder = () => chosen?.folder;

/** @param {string} path */
const encoded = (path) => path.split("/").map(encodeURIComponent).join("/");

/** @param {Run} run */
function choose(run) {
  chosen = run;
  const address = (/** @type {string} */ name) => `files/${encoded(`${run.folder}/${name}`)}`;
  const link = (/** @type {string} */ name, words = name) => make("a", { href: address(name), target: "_blank" }, words);
  byId("no-run").hidden = true;
  byId("run").hidden = false;
  byId("run-folder").textContent = run.isComplete ? run.folder : `${run.folder} (stopped after ${run.games.toLocaleString("en")} games)`;
  byId("main-files").replaceChildren(...[...MAIN_FILES].filter(([name]) => run.files.includes(name)).map(([name, words]) => link(name, words)));
  byId("files").replaceChildren(...run.files.toSorted().map((name) => link(name)));
  field("watch-case").max = String(run.cases);
  byId("report").setAttribute("src", address("report.html"));
  for (const button of byId("runs").querySelectorAll("button")) button.ariaCurrent = button.value === run.folder ? "true" : null;
}

/** What a finished job said was about another run. @param {Run} run */
function pick(run) {
  if (byId("job-bar").hidden) byId("job").hidden = true;
  choose(run);
}

/** @param {string | undefined} toChoose */
export async function listRuns(toChoose = undefined) {
  /** @type {{runs: Run[]}} */
  const { runs } = await ask("runs");
  const item = (/** @type {Run} */ run) => {
    const properties = { value: run.folder, ariaCurrent: run.folder === chosen?.folder ? "true" : null, onclick: () => pick(run) };
    return make("li", {}, make("button", properties, run.folder, make("span", { className: "small" }, run.command)));
  };
  byId("runs").replaceChildren(...(runs.length > 0 ? runs.map(item) : [make("li", { className: "small" }, "None yet. Each run is kept in a folder under runs.")]));
  const wanted = runs.find((run) => run.folder === toChoose);
  if (wanted) choose(wanted);
}

on("watch", "submit", () => window.open(`replay/${field("watch-case").value}/${field("watch-game").value}/${encoded(chosen?.folder ?? "")}`));
