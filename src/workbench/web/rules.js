// The part called Rules.
import { useMenus } from "./builder.js";
import { byId, draw, field, group, make, option } from "./dom.js";
import { list, mark } from "./editor.js";
import { ask, attempt, folder, on } from "./server.js";
import { begin, builtIn, dropEdits, edit, isEdited, open, pick, save, subject, subjectName, work } from "./work.js";

/** In milliseconds without a change. */
const PAUSE_BEFORE_A_CHECK = 25;
const PAUSE_BEFORE_A_TRIAL = 900;
/** It counts the changes, so that an answer about an earlier text is dropped. */
let version = 0;
let shown = { name: "", boards: "", questions: "" };
let trial = Promise.resolve();

/** @param {number} milliseconds @param {(isCurrent: () => boolean) => Promise<void>} look */
function afterAPause(milliseconds, look) {
  const asOf = version;
  const isCurrent = () => asOf === version;
  setTimeout(() => isCurrent() && attempt(() => look(isCurrent)), milliseconds);
}

/** @param {() => boolean} isCurrent */
async function check(isCurrent) {
  /** @type {Checked} */
  const { messages, questions, rules } = await ask("rules/check", subject());
  if (!isCurrent()) return;
  mark(work.document.text, messages);
  list(messages, "No faults.");
  byId("stale").hidden = Boolean(rules) || byId("reading-of-it").hidden;
  byId("no-reading").hidden = Boolean(rules) || !byId("reading-of-it").hidden;
  byId("reading-of-it").classList.toggle("is-stale", !rules);
  if (questions) showQuestions(questions);
  if (!rules) return;
  showRules(rules);
  afterAPause(PAUSE_BEFORE_A_TRIAL, tryOut);
}

/** Trials take a while, so they go one at a time. @param {() => boolean} isCurrent */
function tryOut(isCurrent) {
  const next = trial.then(async () => {
    const answer = isCurrent() && (await ask("rules/trial", subject()));
    if (!isCurrent()) return;
    mark(work.document.text, answer.messages);
    list(answer.messages, "No faults, and trial games show nothing odd. Next, play it or simulate it.");
  });
  trial = next.catch(() => {});
  return next;
}

/** @param {Rules} rules */
function showRules(rules) {
  byId("reading-of-it").hidden = false;
  byId("variant-name").textContent = rules.name;
  byId("description").textContent = rules.description;
  byId("caveat").textContent = rules.caveat;
  byId("throws").textContent = rules.throws;
  if (rules.boards !== shown.boards) draw("boards", (shown.boards = rules.boards));
  draw("leaflet", rules.leaflet);
  useMenus(rules.menus);
}

/** @param {Question[]} questions */
function showQuestions(questions) {
  const picked = questions.flatMap(({ name, options }) => options.slice(1).filter((it) => it.name === work.readings[name]).map((it) => [name, it.name]));
  work.readings = Object.fromEntries(picked);
  if (JSON.stringify(questions) === shown.questions) return;
  shown.questions = JSON.stringify(questions);
  const asked = (/** @type {Question} */ { name, question, options }) => {
    const select = make("select", { name }, ...options.map((it) => option(it.name)));
    const meaning = make("span", { className: "small" });
    const showMeaning = () => (meaning.textContent = options[select.selectedIndex].meaning ?? "");
    select.value = work.readings[name] ?? options[0].name;
    showMeaning();
    select.addEventListener("change", showMeaning);
    select.addEventListener("change", () => pick({ ...work.readings, [name]: select.value }));
    return make("label", {}, question ?? name, select, meaning);
  };
  byId("questions").replaceChildren(...questions.map(asked));
}

function saveState() {
  if (isEdited()) return "Not saved yet. Your edits are kept until you save or drop them.";
  if (builtIn()) return `This is the built-in ${builtIn()}. Whatever you write below is laid over it, as a variant of your own.`;
  return work.document.base ? "Saved." : "A small complete game to build on. It is not saved yet.";
}

function showWork() {
  const { name, text } = work.document;
  version += 1;
  if (name !== shown.name) {
    shown = { name, boards: "", questions: "" };
    field("file-name").value = name;
    byId("reading-of-it").hidden = true;
  }
  if (field("text").value !== text) field("text").value = text;
  mark(text, []);
  byId("save-state").textContent = saveState();
  field("revert").disabled = !isEdited();
  for (const place of document.querySelectorAll(".subject")) place.textContent = subjectName();
  afterAPause(PAUSE_BEFORE_A_CHECK, check);
}

function showSources() {
  const builtIns = (/** @type {boolean} */ isYardstick) =>
    folder.builtIn.filter((it) => it.isYardstick === isYardstick).map((it) => option(`new ${it.name}`, `${it.name}: ${it.description}`));
  const files = [...new Set([...folder.variants, ...folder.drafts])];
  byId("source").replaceChildren(
    option("", "choose a game or a file…"),
    ...group("Your files", files.map((name) => option(`open ${name}`, folder.drafts.includes(name) ? `${name} (with edits not saved)` : name))),
    ...group("Reconstructions of Liubo", builtIns(false)),
    ...group("Known games", builtIns(true)),
    ...group("From nothing", [option("new ", "a small complete game")]),
  );
}

function takeUpTheSource() {
  const [, verb, name] = field("source").value.match(/^(\w+) (.*)$/s) ?? [];
  field("source").value = "";
  if (verb) return verb === "open" ? open(name) : begin(name || null, field("full").checked);
}

export function saveAsNamed() {
  const name = field("file-name").value.trim();
  return save(/\.toml$/i.test(name) ? name : `${name}.toml`);
}

function download() {
  const href = URL.createObjectURL(new Blob([work.document.text]));
  make("a", { href, download: work.document.name }).click();
  URL.revokeObjectURL(href);
}

document.addEventListener("work", showWork);
document.addEventListener("folder", showSources);
// A table that the file names may have been saved meanwhile.
window.addEventListener("focus", () => work.document.name && showWork());
byId("text").addEventListener("input", () => attempt(() => edit(field("text").value)));
byId("rules-part").addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  byId("save").click();
});
on("source", "change", takeUpTheSource);
on("save", "click", saveAsNamed);
on("revert", "click", () => confirm(`Drop all your edits to ${work.document.name}? That cannot be undone.`) && dropEdits());
on("download", "click", download);
