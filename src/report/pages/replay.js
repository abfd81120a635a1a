// @ts-check
"use strict";

/** @typedef {{side: string, kind: string, zone: string, point: ?string}} Piece */
/** @typedef {{pieces: Piece[], counters: Record<string, Record<string, number>>}} Position */
/** @typedef {{turn: number, player: string, text: string, faces: ?string[], shapes: number[], rules: string[], position: Position}} Step */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{shapes: string[], sticks: boolean, perGroup: number,
 *   meanings: [string, string][], opening: string, result: string, start: {shapes: number[], position: Position}, steps: Step[]}} */
const game = JSON.parse(byId("game").textContent ?? "");
const meanings = new Map(game.meanings);
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const SIDES = ["white", "black"];

/** Users' text only ever goes in as text. @param {Element} parent @param {string} tag @param {Record<string, string|number>} attributes */
function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/** @param {Position} position */
function drawStocks({ pieces, counters }) {
  const table = byId("stocks");
  const row = (/** @type {(string|number)[]} */ cells, tag = "td") => {
    const line = add(table, "tr");
    cells.forEach((cell, index) => add(line, tag, index ? {} : { class: "name" }, String(cell)));
    return line;
  };
  row(["", "White", "Black"], "th");
  for (const [zone, label] of [["hand", "in hand"], ["home", "home"], ["prisoner", "held by the opponent"]]) {
    const counts = SIDES.map((side) => pieces.filter((piece) => piece.side === side && piece.zone === zone).length);
    if (zone === "hand" || counts.some(Boolean)) row([`pieces ${label}`, ...counts]);
  }
  for (const name of Object.keys(counters.white ?? {})) row([name, ...SIDES.map((side) => counters[side][name])]);
  for (const [name, value] of Object.entries(counters.shared ?? {})) row([`${name} (shared)`, value, ""]);
}

/** @param {number} wanted The number of steps that have been taken. */
function show(wanted) {
  const at = Math.max(0, Math.min(game.steps.length, wanted));
  const step = at > 0 ? game.steps[at - 1] : null;
  const { shapes, position } = step ?? game.start;
  slider.value = String(at);
  for (const id of ["faces", "fired", "stocks"]) byId(id).replaceChildren();
  // liubo drew these, with the user's text escaped.
  byId("pieces").innerHTML = shapes.map((number) => game.shapes[number]).join("");
  drawStocks(position);
  const faces = game.steps.slice(0, at).reverse().find((other) => other.faces)?.faces ?? [];
  faces.forEach((face, index) => {
    const classes = [game.sticks ? `stick ${face}` : "", index > 0 && index % game.perGroup === 0 ? "starts-group" : ""];
    add(byId("faces"), "span", { class: classes.join(" "), title: face }, game.sticks ? face[0].toUpperCase() : face);
  });
  for (const rule of step?.rules ?? []) add(byId("fired"), "li", {}, `${rule}. ${meanings.get(rule) ?? ""}`);
  const mover = step && !step.faces ? `${step.player === "white" ? "White" : "Black"}: ` : "";
  const ending = at === game.steps.length ? `\n${game.result}` : "";
  byId("story").textContent = (step ? `${mover}${step.text}.` : game.opening) + ending;
  byId("place").textContent = `${step ? `Turn ${step.turn}` : "The start"}, step ${at} of ${game.steps.length}`;
}

const now = () => Number(slider.value);
/** @type {[string, string, () => number][]} */
const controls = [
  ["first", "Home", () => 0],
  ["back", "ArrowLeft", () => now() - 1],
  ["next", "ArrowRight", () => now() + 1],
  ["last", "End", () => game.steps.length],
];
for (const [id, key, target] of controls) {
  byId(id).addEventListener("click", () => show(target()));
  document.addEventListener("keydown", (event) => {
    if (event.key !== key || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(target());
  });
}
slider.addEventListener("input", () => show(now()));
show(0);
