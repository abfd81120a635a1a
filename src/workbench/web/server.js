// Asking the server, telling the user when it refuses, and what the browser remembers.
import { byId, capitalised, make } from "./dom.js";

export class Refusal extends Error {
  /** @param {Message[]} messages */
  constructor(messages) {
    super(messages[0]?.problem);
    this.messages = messages;
  }
}

/** @param {string} route @param {unknown} request @returns {Promise<any>} */
export async function ask(route, request = {}) {
  const sending = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  const response = await fetch(route, sending).catch(() => null);
  // After a restart, the token in this page's address is refused.
  const isOffline = response === null || response.status === 403;
  byId("offline").hidden = !isOffline;
  if (isOffline) throw new Refusal([]);
  if (!response.ok) throw new Refusal([{ problem: await response.text(), mend: "" }]);
  const answer = await response.json();
  if (answer.refusal) throw new Refusal(answer.refusal);
  return answer;
}

/** @param {Message[]} messages */
export function tell(messages) {
  const paragraph = (/** @type {Message} */ it) => make("p", {}, make("b", {}, capitalised(it.problem)), it.mend && `: ${it.mend}`);
  byId("notice-text").replaceChildren(...messages.map(paragraph));
  byId("notice").hidden = messages.length === 0;
}

/** Shows any refusal. @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(error.messages);
  }
}

/** @param {string} id @param {string} type @param {() => unknown} work */
export function on(id, type, work) {
  byId(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    tell([]);
    void attempt(work);
  });
}

/** @type {Folder} */
export const folder = await ask("folder");

export async function lookAtTheFolder() {
  Object.assign(folder, await ask("folder"));
  document.dispatchEvent(new Event("folder"));
}

/** @param {string} what @returns {any} */
export function recall(what) {
  try {
    return JSON.parse(localStorage.getItem(`${what} ${folder.path}`) ?? "null");
  } catch {
    return null;
  }
}

/** Returns false if the browser would not. @param {string} what @param {unknown} value */
export function remember(what, value) {
  try {
    localStorage.setItem(`${what} ${folder.path}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
