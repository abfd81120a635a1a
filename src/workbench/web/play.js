// The part called Play. The server plays on to a person's next choice, and this shows that a step at a time.
import { firstChoice, listOffers, narrowed, targets } from "./choosing.js";
import { byId, capitalised, draw, field, option, pause } from "./dom.js";
import { ask, attempt, folder, lookAtTheFolder, on, recall, remember } from "./server.js";
import { drawBoard, drawLog, drawLots, drawPosition } from "./table.js";
import { subject } from "./work.js";

const MILLISECONDS_A_STEP = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 550;

const WHY_A_GAME_WAITS = "A first game of new rules takes a minute or two to prepare. After that it starts at once.";
const WHY_A_REVIEW_WAITS = "A review needs a strong player as its judge, and that takes a minute or two to learn new rules. Your game is kept.";

/** @typedef {{is: string, index?: number}} Action */
/**
 * What a reload needs: the saved game, how many of its steps have been shown, and its file.
 * @typedef {{saved: string, shown: number, file: GameFile | null}} Game
 */
/** @type {Game} */
const NO_GAME = { saved: "", shown: 0, file: null };
let game = { ...NO_GAME };
/** @type {View | null} */
let view = null;
/** @type {import("./choosing.js").Choice} */
let choice = {};
/** @type {Offer | undefined} */
let hinted;
/** Whatever was begun before this last went up is out of date, and stops. */
let epoch = 0;
let isAsking = false;

/** @param {View} seen @param {string} side */
const isHuman = (seen, side) => seen.seats.some((seat) => seat.side === side && seat.isHuman);
/** @param {View} seen */
const awaitsAThrow = (seen) => Boolean(seen.steps[game.shown]?.throw && seen.steps[game.shown].scene) && isHuman(seen, seen.steps[game.shown].player);

/** Waits while the players get ready. Null if that was cancelled, or something else is being asked. @param {Action} action */
async function act(action) {
  if (isAsking) return null;
  const began = ++epoch;
  isAsking = true;
  byId("game").ariaBusy = "true";
  try {
    for (;;) {
      const answer = await ask("game/act", { saved: game.saved, file: game.file, action });
      if (began !== epoch) return null;
      if (!answer.waiting) return answer;
      byId("waiting-reason").textContent = action.is === "review" ? WHY_A_REVIEW_WAITS : WHY_A_GAME_WAITS;
      showWaiting(answer.waiting);
    }
  } finally {
    if (began === epoch) stopAsking();
  }
}

function stopAsking() {
  isAsking = false;
  byId("game").ariaBusy = null;
  showWaiting(null);
}

/** @param {Progress | null} progress */
function showWaiting(progress) {
  byId("waiting").hidden = !progress;
  byId("game").hidden = Boolean(progress) || !view;
  byId("no-game").hidden = Boolean(progress ?? view);
  if (!progress) return;
  byId("waiting-words").textContent = `${progress.words}: ${Math.floor(100 * progress.share)}%`;
  byId("waiting-bar").setAttribute("value", String(progress.share));
}

/** @param {Action} action @param {boolean} isShownAtOnce */
async function change(action, isShownAtOnce) {
  /** @type {View | null} */
  const answer = await act(action);
  if (!answer) return;
  if (answer.board !== view?.board) drawBoard(answer);
  [view, choice, hinted] = [answer, firstChoice(answer.offers), undefined];
  game.saved = answer.saved;
  if (answer.file !== undefined) game.file = answer.file;
  if (game.file && !folder.games.includes(game.file.name)) void attempt(lookAtTheFolder);
  game.shown = isShownAtOnce ? answer.steps.length : Math.min(game.shown, answer.steps.length);
  byId("hint-words").textContent = "";
  byId("review").hidden = true;
  showWaiting(null);
  await unfold(!isShownAtOnce && "index" in action);
}

/** Shows the steps that have not been seen, and stops before a person's throw. @param {boolean} beginsWithAStep */
async function unfold(beginsWithAStep) {
  const [began, seen] = [++epoch, view];
  game.shown += Number(beginsWithAStep);
  while (seen && began === epoch) {
    while (seen.steps[game.shown]?.scene === null) game.shown += 1;
    show(seen, true);
    if (game.shown === seen.steps.length || awaitsAThrow(seen)) return;
    await pause(MILLISECONDS_A_STEP);
    if (began === epoch) game.shown += 1;
  }
}

/** @param {View} seen @param {Step | undefined} thrown */
function prompt(seen, thrown) {
  const next = seen.steps[game.shown];
  if (next) return awaitsAThrow(seen) ? `${capitalised(next.player)} to throw${next.throw?.again ? " again" : ""}.` : `${capitalised(next.player)} is playing…`;
  if (seen.result) return seen.result;
  const asked = choice.to !== undefined ? "Choose how to go there." : choice.from !== undefined ? "Choose where it goes." : "Choose a piece on a gold disc, or a move below.";
  const scores = thrown?.throw?.scores ?? [];
  const left = seen.scoresLeft.length === scores.filter(Boolean).length ? "" : `, and has ${seen.scoresLeft.join(" and ")} to spend`;
  return `${capitalised(seen.mover)} threw ${scores.join(" and ")}${left}. ${asked}`;
}

/** @param {View} seen @param {boolean} isANewStep */
function show(seen, isANewStep = false) {
  const steps = seen.steps.slice(0, game.shown);
  const [next, thrown] = [seen.steps[game.shown], steps.findLast((step) => step.throw)];
  const offers = next ? [] : seen.offers;
  const hadFocus = byId("game").contains(document.activeElement) || document.activeElement === document.body;
  const scene = steps.findLast((step) => step.scene)?.scene ?? seen.start;
  drawPosition(seen, scene, next?.player ?? (seen.result ? null : seen.mover), targets(offers, { ...choice, hinted }, narrow, play));
  drawLots(seen, awaitsAThrow(seen) ? undefined : thrown?.throw?.faces, isANewStep && thrown === steps.at(-1));
  drawLog(seen, steps);
  listOffers(narrowed(offers, choice), hinted, play);
  byId("prompt").textContent = prompt(seen, thrown);
  byId("throw").textContent = seen.hasSticks ? "Throw the sticks" : "Throw the dice";
  byId("throw").hidden = !awaitsAThrow(seen);
  field("hint").disabled = offers.length === 0;
  field("undo").disabled = !seen.canUndo;
  byId("grounds").textContent = `${seen.title}. ${seen.grounds}`;
  byId("game-saved").textContent = game.file ? `Saved in ${game.file.name}, after every move.` : "Not saved yet.";
  remember("game", game);
  // What had the focus has just been drawn again, so the next thing to do takes it.
  const toDo = byId("throw").hidden ? byId("offers").querySelector("button") : byId("throw");
  if (hadFocus) toDo?.focus({ preventScroll: true });
}

/** @param {import("./choosing.js").Choice} latest */
function narrow(latest) {
  choice = latest;
  if (view) show(view);
}

/** @param {Offer} offer */
function play(offer) {
  void attempt(() => change({ is: "choose", index: view?.offers.indexOf(offer) }, false));
}

/** @param {Partial<Game>} latest @param {boolean} isShownAtOnce */
function takeUp(latest, isShownAtOnce) {
  epoch += 1;
  [game, view, isAsking] = [{ ...NO_GAME, ...latest }, null, false];
  return change({ is: "look" }, isShownAtOnce);
}

/** A game with moves in it has a file, unless the folder could not be written. */
const mayLeave = () => !view?.canUndo || game.file !== null || confirm("Leave this game? It could not be saved.");

async function start() {
  if (!mayLeave()) return;
  const seats = ["human", field("opponent").value];
  const players = (field("my-side").value === "white" ? seats : seats.toReversed()).join(",");
  await takeUp(await ask("game/start", { subject: subject(), players, seed: field("game-seed").value }), false);
  byId("board").scrollIntoView({ block: matchMedia("(max-width: 860px)").matches ? "start" : "nearest" });
}

/** @param {string} name */
export async function openGame(name) {
  field("saved-games").value = "";
  if (!name || !mayLeave()) return;
  await takeUp(await ask("game/open", { name }), true);
}

export const resumeGame = () => recall("game")?.saved && takeUp(recall("game"), false);

/** For what does not change the game. @param {Action} action @param {(answer: any) => void} use */
async function consult(action, use) {
  try {
    const answer = await act(action);
    if (answer) use(answer);
  } finally {
    if (!isAsking) void unfold(false);
  }
}

function hint() {
  return consult({ is: "hint" }, ({ index, words }) => {
    hinted = view?.offers[index];
    choice = {};
    byId("hint-words").textContent = words;
  });
}

async function save() {
  let isSaved = false;
  await consult({ is: "save" }, (answer) => {
    Object.assign(game, answer);
    isSaved = true;
  });
  if (isSaved && game.file) byId("game-saved").textContent = `Saved in ${game.file.name} just now. Each move is saved there too.`;
  await lookAtTheFolder();
}

function review() {
  return consult({ is: "review" }, (answer) => {
    draw("review", answer.review);
    byId("review").hidden = false;
    byId("review").focus();
  });
}

async function cancel() {
  epoch += 1;
  stopAsking();
  if (!view) remember("game", null);
  await ask("game/cancel");
  await unfold(false);
}

/** @param {KeyboardEvent} event */
function obeyKey({ key, target, ctrlKey, metaKey, altKey }) {
  const isTyping = target instanceof Element && target.matches("input, select, textarea");
  if (!byId("game").checkVisibility() || isTyping || ctrlKey || metaKey || altKey) return;
  const id = new Map([["t", "throw"], ["h", "hint"], ["u", "undo"]]).get(key.toLowerCase());
  const button = id ? byId(id) : byId("offers").querySelectorAll("button")[Number(key) - 1];
  if (key === "Escape") narrow({});
  else if (button && !button.hidden) button.click();
}

document.addEventListener("keydown", obeyKey);
document.addEventListener("folder", () => {
  const first = option("", folder.games.length > 0 ? "a saved game…" : "no saved game yet");
  byId("saved-games").replaceChildren(first, ...folder.games.map((name) => option(name)));
});
byId("saved-games").addEventListener("pointerenter", () => attempt(lookAtTheFolder));
on("new-game", "submit", start);
on("saved-games", "change", () => openGame(field("saved-games").value));
on("throw", "click", () => !isAsking && unfold(true));
on("undo", "click", () => change({ is: "undo" }, true));
on("hint", "click", hint);
on("save-game", "click", save);
on("review-game", "click", review);
on("stop-waiting", "click", cancel);
