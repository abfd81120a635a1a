// @ts-check
"use strict";

/** @typedef {[number, number]} Place */
/** @typedef {{side: string, kind: string, zone: string, point: ?string}} Piece */
/** @typedef {{pieces: Piece[], counters: Record<string, Record<string, number>>}} Position */
/** @typedef {{turn: number, player: string, text: string, faces: ?string[], ends: ?(?Place)[], rules: string[], position: Position}} Step */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{places: [string, Place][], radius: number, usualKind: string, sticks: boolean, perGroup: number,
 *   meanings: [string, string][], opening: string, result: string, start: Position, steps: Step[]}} */
const game = JSON.parse(byId("game").textContent ?? "");
const places = new Map(game.places);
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

/** @param {Element} layer @param {(?Place)[]} ends */
function drawMove(layer, [from, to]) {
  const stroke = { fill: "none", stroke: "#c25400", "stroke-width": 4 };
  if (from && to) add(layer, "line", { x1: from[0], y1: from[1], x2: to[0], y2: to[1], "stroke-dasharray": "7 5", ...stroke });
  if (from) add(layer, "circle", { cx: from[0], cy: from[1], r: game.radius + 2, "stroke-dasharray": "4 4", ...stroke });
  if (to) add(layer, "circle", { cx: to[0], cy: to[1], r: game.radius + 8, ...stroke });
}

/** @param {Element} layer @param {Piece[]} pieces */
function drawPieces(layer, pieces) {
  for (const [point, [x, y]] of places) {
    const here = pieces.filter((piece) => piece.point === point);
    const isLike = (/** @type {Piece} */ a) => (/** @type {Piece} */ b) => a.side === b.side && a.kind === b.kind;
    const heaps = here.filter((piece, index) => here.findIndex(isLike(piece)) === index);
    heaps.forEach((piece, index) => {
      const [r, count] = [game.radius + 1, here.filter(isLike(piece)).length];
      const centre = x + (index - (heaps.length - 1) / 2) * r * 1.5;
      const [fill, ink] = piece.side === "white" ? ["#fffdf2", "#1a1a1a"] : ["#1a1a1a", "#ffffff"];
      const isUsual = piece.kind === game.usualKind;
      const [width, height] = isUsual ? [2.1 * r, 1.9 * r] : [1.6 * r, 2.9 * r];
      const group = add(layer, "g", { class: "piece" });
      add(group, "title", {}, `${piece.side} ${piece.kind} on ${point}`);
      add(group, "rect", { x: centre - width / 2, y: y - height / 2, width, height, rx: 3, fill, stroke: "#1a1a1a", "stroke-width": 4 });
      const label = (isUsual ? "" : [...piece.kind][0].toUpperCase()) + (count > 1 ? `×${count}` : "");
      add(group, "text", { x: centre, y: y + r * 0.4, fill: ink, "font-size": r * 0.95, "font-weight": "bold", "text-anchor": "middle" }, label);
    });
  }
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
  const position = step?.position ?? game.start;
  slider.value = String(at);
  for (const id of ["pieces", "faces", "fired", "stocks"]) byId(id).replaceChildren();
  if (step?.ends) drawMove(byId("pieces"), step.ends);
  drawPieces(byId("pieces"), position.pieces);
  drawStocks(position);
  const faces = game.steps.find((other) => other.turn === step?.turn && other.faces)?.faces ?? [];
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
