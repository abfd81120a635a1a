// The text of the file, with its faults marked in place.
import { byId, capitalised, field, make } from "./dom.js";

/** @param {string} text @param {Message[]} messages */
export function mark(text, messages) {
  let start = 0;
  const lines = text.split("\n").map((line) => {
    const [element, end] = [make("div"), start + line.length];
    const ranges = messages.flatMap(({ range, severity }) => (range && range[0] <= end && range[1] >= start ? [{ range, severity }] : []));
    let at = start;
    for (const { range, severity } of ranges.toSorted((a, b) => a.range[0] - b.range[0])) {
      const [from, to] = [Math.max(at, range[0]), Math.min(end, Math.max(at, range[1]))];
      element.append(text.slice(at, from), make("mark", { className: severity }, text.slice(from, to)));
      at = Math.max(from, to);
    }
    element.append(text.slice(at, end));
    start = end + 1;
    return element;
  });
  byId("backdrop").replaceChildren(...lines);
}

/** @param {[number, number]} range */
export function goTo([start, end]) {
  const text = field("text");
  text.focus({ preventScroll: true });
  text.setSelectionRange(start, end);
  byId("backdrop").children[text.value.slice(0, start).split("\n").length - 1]?.scrollIntoView({ block: "nearest" });
}

/** @param {Message[]} messages @param {string} ifNone */
export function list(messages, ifNone) {
  const item = (/** @type {Message} */ { severity, problem, mend, place, range }) => {
    const heading = make("b", {}, capitalised([severity, place].filter(Boolean).join(", ")));
    const words = [heading, `: ${problem}`, make("span", { className: "mend" }, capitalised(mend))];
    return range ? make("button", { type: "button", className: severity, onclick: () => goTo(range) }, ...words) : make("div", { className: severity }, ...words);
  };
  byId("messages").replaceChildren(...(messages.length > 0 ? messages.map(item) : [make("div", { className: "sound" }, ifNone)]));
}
