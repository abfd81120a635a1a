// Narrows the legal moves by the piece and the place that have been clicked.
import { byId, capitalised, make } from "./dom.js";

/** @typedef {{from?: number | null, to?: number | null}} Choice */

/** @param {Offer[]} offers */
const withAPiece = (offers) => offers.filter((offer) => offer.action !== "pass");

/** A lone piece that can move needs no click. @param {Offer[]} offers @returns {Choice} */
export function firstChoice(offers) {
  const sources = new Set(withAPiece(offers).map((offer) => offer.from));
  return sources.size === 1 ? { from: [...sources][0] } : {};
}

/** A pass is always on offer. @param {Offer[]} offers @param {Choice} choice */
export function narrowed(offers, { from, to }) {
  const suits = (/** @type {Offer} */ it) => (from === undefined || it.from === from) && (to === undefined || it.to === to);
  return offers.filter((offer) => offer.action === "pass" || suits(offer));
}

/** @param {Offer[]} offers @param {Choice & {hinted?: Offer}} choice @param {(choice: Choice) => void} narrow @param {(offer: Offer) => void} play @returns {Target[]} */
export function targets(offers, { from, hinted }, narrow, play) {
  const own = withAPiece(offers).filter((offer) => offer.from === from && offer.action === "move");
  const ends = new Set(own.map((offer) => offer.to));
  const arrive = (/** @type {number | null} */ to) => {
    const ways = own.filter((offer) => offer.to === to);
    return ways.length === 1 ? play(ways[0]) : narrow({ from, to });
  };
  const sources = [...new Set(withAPiece(offers).map((offer) => offer.from))].filter((place) => place === null || !ends.has(place));
  const isHinted = (/** @type {number | null} */ place) => hinted?.action !== "pass" && place === hinted?.from;
  const role = (/** @type {number | null} */ place) => (place === from ? "source is-chosen" : isHinted(place) ? "source is-hinted" : "source");
  /** @type {(place: number | null) => Target} */
  const source = (place) => ({ place, role: role(place), click: () => narrow(place === from ? {} : { from: place }) });
  /** @type {(place: number | null) => Target} */
  const destination = (place) => ({ place, role: "destination", click: () => arrive(place) });
  return [...sources.map(source), ...[...ends].map(destination)];
}

/** @param {Offer[]} offers @param {Offer | undefined} hinted @param {(offer: Offer) => void} play */
export function listOffers(offers, hinted, play) {
  const item = (/** @type {Offer} */ offer, /** @type {number} */ nth) => {
    const words = offer.action === "pass" ? "Pass, and give up the rest of the throw" : capitalised(offer.words);
    const button = make("button", { type: "button", className: offer === hinted ? "is-hinted" : "", onclick: () => play(offer) }, make("kbd", {}, `${nth + 1}`), words);
    return make("li", {}, button);
  };
  byId("offers").replaceChildren(...offers.map(item));
}
