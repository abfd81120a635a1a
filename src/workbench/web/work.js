// The rules that are being worked on. Each edit is kept twice: in the browser at once, and then in a draft in the folder.
import { ask, folder, lookAtTheFolder, recall, remember, tell } from "./server.js";

export const work = {
  /** @type {VariantFile} */
  document: { name: "", text: "", base: null },
  /** The text before any edit. @type {string | null} */
  unedited: null,
  /** The built-in variant that a new document builds on. @type {string | null} */
  from: null,
  /** By reading, for those that are not at their default. @type {Record<string, string>} */
  readings: {},
  /** Whether the server has the latest edit. */
  isKept: true,
  /** The text that it last had. */
  lastKept: "",
};

/** Requests that change the folder go one at a time, in order. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @template T @param {() => Promise<T>} request */
function inTurn(request) {
  const answer = queue.then(request);
  queue = answer.catch(() => {});
  return answer;
}

export const isEdited = () => work.document.text !== work.unedited;
export const builtIn = () => (isEdited() ? null : work.from);
export const subjectName = () => builtIn() ?? work.document.name;
export const subject = () => ({ ...work.document, builtIn: builtIn(), readings: Object.entries(work.readings) });

function changed() {
  remember("work", work);
  document.dispatchEvent(new Event("work"));
}

function keep() {
  return inTurn(async () => {
    if (work.isKept) return;
    const sent = work.document;
    await ask(isEdited() ? "document/keep" : "document/discard", sent);
    Object.assign(work, { isKept: sent === work.document, lastKept: sent.text });
    remember("work", work);
  });
}

/** @param {string} text */
export function edit(text) {
  Object.assign(work, { document: { ...work.document, text }, isKept: false });
  changed();
  return keep();
}

/** @param {Record<string, string>} readings */
export function pick(readings) {
  work.readings = readings;
  changed();
}

/** @param {string} route @param {unknown} request @param {string | null} from */
async function takeUp(route, request, from) {
  await keep();
  /** @type {Opened} */
  const { document, unedited, hasChangedOnDisk } = await ask(route, request);
  // An edit that was typed meanwhile belongs to the file that is being left.
  await keep();
  Object.assign(work, { document, unedited, from, readings: {}, isKept: true, lastKept: document.text });
  if (hasChangedOnDisk) tell([{ problem: `${document.name} has changed since you began these edits`, mend: "save them under another name, or drop them" }]);
  changed();
  await lookAtTheFolder();
}

/** @param {string} name */
export const open = (name) => takeUp("document/open", { name }, null);
/** @param {string | null} from */
export const begin = (from, full = false) => takeUp("document/new", { from, full }, from);

/** @param {string} name */
export async function save(name) {
  await inTurn(async () => {
    const sent = work.document;
    const { base } = await ask("document/save", { document: sent, name });
    Object.assign(work, { isKept: sent === work.document, document: { ...work.document, name, base }, unedited: sent.text, lastKept: sent.text, from: null });
  });
  changed();
  await keep();
  await lookAtTheFolder();
}

export async function dropEdits() {
  await inTurn(() => ask("document/discard", work.document));
  work.isKept = true;
  await (work.document.base ? open(work.document.name) : begin(work.from));
}

/** Takes up what another program has made of a file that has no edits here. */
export async function refresh() {
  const before = work.document;
  if (!before.base || isEdited()) return;
  /** @type {Opened} */
  const { document, unedited } = await inTurn(() => ask("document/open", before));
  if (before !== work.document || document.text === before.text) return;
  Object.assign(work, { document, unedited, lastKept: document.text });
  changed();
}

/** An edit that never reached the server gets another name, if its file has been edited from elsewhere since. */
async function recover() {
  const { name, text } = work.document;
  if (!work.isKept && folder.drafts.includes(name)) {
    /** @type {Opened} */
    const { document } = await ask("document/open", { name });
    const otherName = name.replace(/\.toml$/i, `-recovered-${Date.now()}.toml`);
    if (![work.lastKept, text].includes(document.text)) Object.assign(work, { document: { name: otherName, text, base: null }, unedited: null });
  }
  await keep();
  await lookAtTheFolder();
}

/** Goes back to what was open, unless the command has just named something else. @param {boolean} isAReload */
export async function resume(isAReload) {
  Object.assign(work, recall("work"));
  await recover();
  const { document, from, readings } = work;
  const first = isAReload ? null : folder.first;
  if (first?.builtIn) return begin(first.builtIn);
  if (first?.variant) return open(first.variant);
  const hasAFile = document.base !== null || folder.drafts.includes(document.name);
  const name = document.name ? hasAFile && document.name : folder.drafts[0];
  // If this fails, as it does for a file that is gone, nothing is open.
  work.document = { name: "", text: "", base: null };
  await (name ? open(name) : begin(from ?? "cazaux"));
  if (work.document.name === document.name) pick(readings);
}

window.addEventListener("beforeunload", (event) => {
  if (!work.isKept && !remember("work", work)) event.preventDefault();
});
