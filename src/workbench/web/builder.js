// Puts a rule together from menus of the language's own phrases.
import { byId, field, make, option } from "./dom.js";
import { goTo } from "./editor.js";
import { on, Refusal } from "./server.js";
import { edit, work } from "./work.js";

const BLANK = /\{(\w+)\}/g;
/** @type {Menus} */
let menus = { events: [], conditions: [], effects: [], words: {}, rules: [] };

/** @param {string} blank @returns {HTMLElement} */
function control(blank) {
  if (blank === "number") return make("input", { type: "number", min: "0", value: "1", required: true, ariaLabel: blank });
  return make("select", { ariaLabel: blank }, ...menus.words[blank].map((word) => option(word)));
}

/** A menu of phrases, followed by a control for each blank of the one that is chosen. @param {string} id @param {string[]} phrases */
function addRow(id, phrases, isNeeded = false) {
  const menu = make("select", { ariaLabel: "phrase" }, ...phrases.map((it) => option(it, it.replaceAll(BLANK, "‹$1›"))));
  const row = make("div", { className: "phrase" });
  const remove = isNeeded ? [] : [make("button", { type: "button", onclick: () => row.remove() }, "Remove")];
  const fill = () => {
    while (menu.nextSibling) menu.nextSibling.remove();
    row.append(...[...menu.value.matchAll(BLANK)].map(([, blank]) => control(blank)), ...remove);
  };
  menu.addEventListener("change", fill);
  byId(id).append(row);
  row.append(menu);
  fill();
}

function reset() {
  for (const id of ["rule-when", "rule-if", "rule-do"]) byId(id).replaceChildren();
  addRow("rule-when", menus.events, true);
  addRow("rule-do", menus.effects, true);
}

/** @param {Menus} latest */
export function useMenus(latest) {
  const hasOtherWords = JSON.stringify(latest.words) !== JSON.stringify(menus.words);
  menus = latest;
  if (hasOtherWords) reset();
}

/** JSON's strings are TOML's too. @param {string} id */
function phrasesIn(id) {
  return [...byId(id).children].map((row) => {
    const [phrase, ...blanks] = [...row.querySelectorAll("select, input")].map((it) => /** @type {HTMLInputElement} */ (it).value);
    return JSON.stringify(phrase.replaceAll(BLANK, () => blanks.shift() ?? ""));
  });
}

async function addTheRule() {
  const name = field("rule-name").value.trim();
  const folded = (/** @type {string} */ text) => text.toLowerCase().replaceAll(/[\s_-]+/g, " ");
  if (menus.rules.some((rule) => folded(rule) === folded(name))) {
    throw new Refusal([{ problem: `there is already a rule called ${name}`, mend: "choose another name" }]);
  }
  const conditions = phrasesIn("rule-if");
  const lines = [
    `[rules.${/^[\w-]+$/.test(name) ? name : JSON.stringify(name)}]`,
    `when = ${phrasesIn("rule-when")[0]}`,
    ...(conditions.length > 0 ? [`if = [${conditions.join(", ")}]`] : []),
    `${field("rule-may").checked ? "may" : "do"} = [${phrasesIn("rule-do").join(", ")}]`,
    `evidence = "${field("rule-evidence").value}"`,
  ];
  const before = `${work.document.text.trimEnd()}\n\n`;
  const keeping = edit(`${before}${lines.join("\n")}\n`);
  field("rule-name").value = "";
  reset();
  goTo([work.document.text.length, work.document.text.length]);
  await keeping;
}

on("add-if", "click", () => addRow("rule-if", menus.conditions));
on("add-do", "click", () => addRow("rule-do", menus.effects));
on("builder-form", "submit", addTheRule);
