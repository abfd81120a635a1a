// Making and finding elements. Users' text only ever goes in as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** Any control that has a value. @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} value */
export const option = (value, words = value) => make("option", { value }, words);

/** @param {string} label @param {HTMLOptionElement[]} options */
export const group = (label, options) => (options.length > 0 ? [make("optgroup", { label }, ...options)] : []);

/** Keeps whatever was chosen. @param {string} id @param {Node[]} options */
export function offer(id, options) {
  const select = /** @type {HTMLSelectElement} */ (byId(id));
  const chosen = new Set([...select.selectedOptions].map((it) => it.value));
  select.replaceChildren(...options);
  for (const it of select.options) it.selected ||= chosen.has(it.value);
}

/** Only for markup that liubo made, in which it escaped the user's text. @param {string} id @param {string} markup */
export function draw(id, markup) {
  byId(id).innerHTML = markup;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
