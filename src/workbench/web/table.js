// Draws a game: the board, the players' trays, the sticks, and what has happened.
import { byId, capitalised, draw, make } from "./dom.js";

const ZONES = [["hand", "in hand"], ["prisoner", "prisoners"], ["home", "home"]];
const ROLE_OF_A_ZONE = new Map([["hand", "source"], ["home", "destination"]]);

/** @param {View} view @param {Target} target */
function onTheBoard(view, { place, role, click }) {
  const { name, x, y } = view.places[place ?? 0];
  const ring = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  const label = role === "destination" ? `Move to ${name}` : `Choose the piece on ${name}`;
  const attributes = { class: `target ${role}`, cx: x, cy: y, r: view.radius * (role === "destination" ? 1.5 : 1.85), tabindex: 0, role: "button", "aria-label": label };
  for (const [key, value] of Object.entries(attributes)) ring.setAttribute(key, String(value));
  ring.addEventListener("click", click);
  ring.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    click();
  });
  return ring;
}

/** Without the blank margins that a page's figure has. @param {View} view */
export function drawBoard(view) {
  draw("board", view.board);
  const [picture, ground] = [byId("board").querySelector("svg"), byId("board").querySelector("g > rect")];
  picture?.setAttribute("viewBox", ["x", "y", "width", "height"].map((key) => ground?.getAttribute(key)).join(" "));
}

/** Prisoners lie with whoever holds them. @param {Scene} scene @param {string} side @param {Target[]} offTheBoard */
function heaps(scene, side, offTheBoard) {
  return ZONES.flatMap(([zone, words]) => {
    const pieces = scene.pieces.filter((it) => it.zone === zone && (it.side === side) !== (zone === "prisoner"));
    const target = offTheBoard.find((it) => it.role.split(" ")[0] === ROLE_OF_A_ZONE.get(zone));
    const content = [`${words}: ${pieces.length} `, ...pieces.map((it) => make("span", { className: `block ${it.side}`, title: it.kind }))];
    if (target) return [make("button", { type: "button", className: `heap ${target.role}`, onclick: target.click }, ...content)];
    return pieces.length > 0 ? [make("span", { className: "heap" }, ...content)] : [];
  });
}

/** @param {View} view @param {Scene} scene @param {string | null} mover @param {Target[]} targets */
export function drawPosition(view, scene, mover, targets) {
  draw("pieces", scene.shapes);
  byId("targets").replaceChildren(...targets.filter((it) => it.place !== null).map((it) => onTheBoard(view, it)));
  for (const { side, who } of view.seats) {
    const counters = (/** @type {string} */ owner, note = "") =>
      Object.entries(scene.counters[owner] ?? {}).map(([name, value]) => make("span", {}, `${name}${note}: ${value}`));
    const own = heaps(scene, side, side === mover ? targets.filter((it) => it.place === null) : []);
    const shared = side === "black" ? counters("shared", " (shared)") : [];
    byId(`tray-${side}`).replaceChildren(make("b", {}, `${capitalised(side)}: ${who}`), ...own, ...counters(side), ...shared);
    byId(`tray-${side}`).classList.toggle("moves", side === mover);
  }
}

/** @param {View} view @param {string[] | undefined} faces None before the throw. @param {boolean} isFresh */
export function drawLots(view, faces, isFresh) {
  const lot = (/** @type {string} */ face, /** @type {number} */ nth) => {
    const className = `${view.hasSticks ? `stick ${face}` : "die"}${nth > 0 && nth % view.perGroup === 0 ? " starts-group" : ""}`;
    return make("span", { className, title: face }, view.hasSticks ? "" : face);
  };
  byId("lots").replaceChildren(...(faces ?? Array(view.lots).fill(view.hasSticks ? "round" : "?")).map(lot));
  byId("lots").className = faces ? (isFresh ? "fresh" : "") : "unthrown";
}

/** The latest turn first, each rule with what it says. @param {View} view @param {Step[]} steps */
export function drawLog(view, steps) {
  const MOST_TOLD = 80;
  const meanings = new Map(view.meanings);
  const entry = (/** @type {Step} */ step) => {
    const beginsATurn = step.throw?.again === false;
    const words = step.throw ? `${beginsATurn ? `Turn ${step.turn}. ` : ""}${step.text}.` : `${capitalised(step.player)}: ${step.text}.`;
    const rules = [...new Set(step.rules)].map((rule) => make("span", { className: "small" }, make("b", {}, rule), `: ${meanings.get(rule) ?? ""}`));
    return make("li", { className: beginsATurn ? "begins-a-turn" : "" }, words, ...rules);
  };
  byId("log").replaceChildren(...steps.slice(-MOST_TOLD).toSorted((a, b) => b.turn - a.turn).map(entry));
}
