// A deck: which entries, in what order, and how many copies of each.
import { keep, kept, unkept } from "../dice/kept.js";
import { gameId } from "../site.js";
import { loadFace } from "./faces.js";

export const MOST_COPIES = 99;
const MOST_CARDS = 10_000;
export const DECK_KEY = `deck:${gameId}`;

/**
 * @typedef {{ref: string, copies: number}} Item
 * @typedef {{items: Item[], character: string | object}} Deck The character is a saved one's id, or a copy of one.
 */

/** A request that cannot be met. Its message is for the reader. */
export class DeckError extends Error {}

/** @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** @param {unknown} typed */
export const copiesOf = (typed) => Math.min(MOST_COPIES, Math.max(1, Math.floor(Number(typed)) || 1));

/** @param {string[]} refs @returns {Item[]} */
export const oneOfEach = (refs) => refs.map((ref) => ({ ref, copies: 1 }));

/** Each entry once, at its first place and with the most copies asked of it. @param {Item[]} items */
export function merged(items) {
  /** @type {Map<string, number>} */
  const copies = new Map();
  for (const item of items) copies.set(item.ref, Math.max(item.copies, copies.get(item.ref) ?? 0));
  return Array.from(copies, ([ref, count]) => ({ ref, copies: count }));
}

/** @param {Item[]} items */
export function checkSize(items) {
  if (items.reduce((sum, { copies }) => sum + copies, 0) > MOST_CARDS) {
    throw new DeckError(`A deck holds at most ${counted(MOST_CARDS, "card")}. Print it in parts.`);
  }
}

/** The items under their entries' present ids. Those with no entry stay, as the entry may return. @param {Item[]} items */
export async function followRenames(items) {
  const faces = await Promise.all(items.map(({ ref }) => loadFace(ref)));
  return merged(items.map(({ ref, copies }, at) => ({ ref: faces[at]?.ref ?? ref, copies })));
}

/** @returns {Deck} */
export function savedDeck() {
  const { items, character } = kept(DECK_KEY) ?? {};
  const sound = Array.isArray(items) ? items.filter((item) => typeof item?.ref === "string") : [];
  return { items: sound.map(({ ref, copies }) => ({ ref, copies: copiesOf(copies) })), character: character ?? "" };
}

/** @param {Deck} deck @returns {boolean} whether it will outlast the page */
export function saveDeck(deck) {
  keep(DECK_KEY, deck);
  return !unkept.has(DECK_KEY);
}
