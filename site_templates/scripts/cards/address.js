// A deck as an address: `?e=skills/heal*2,items/rope`, `?kind=skills&where=class:priest` or `?character=`, and options.
/** @import {Character} from "../dice/types.js" */
/** @import {Deck} from "./deck.js" */
import { entriesOf, findCharacter } from "./character-choice.js";
import { copiesOf, DeckError, merged, oneOfEach } from "./deck.js";
import { select } from "./selection.js";

const LONGEST_QUERY = 2000; // hosts refuse long queries, and never see what follows #

/** This page's parameters, from before and after the #. @returns {Record<string, string>} */
export const parameters = () =>
  Object.fromEntries([...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))]);

/** @param {Record<string, string>} given */
export const namesDeck = ({ e, kind, where, character }) => Boolean(e || kind || where || character);

/** @param {string} text */
const listIn = (text) => text.split(",").flatMap((part) => part.trim() || []);

/** @param {Record<string, string>} given @param {string[]} allKinds @returns {Promise<Deck>} */
export async function deckIn({ e = "", kind = "", where = "", character: typed = "" }, allKinds) {
  const character = characterIn(typed);
  const owner = await findCharacter(character);
  if (typed && !owner) throw new DeckError("This link is for a character that is not saved in this browser.");
  const named = listIn(e).map((part) => part.split("*"));
  const found = kind || where ? await select(kind ? listIn(kind) : allKinds, where) : [];
  const items = merged([
    ...named.map(([ref, copies]) => ({ ref, copies: copiesOf(copies) })),
    ...oneOfEach(owner && !(e || kind || where) ? entriesOf(owner) : found.map(({ ref }) => ref)),
  ]);
  return { items, character };
}

/** @param {string} typed an id, or what `forLink` gave, as JSON @returns {Deck["character"]} */
function characterIn(typed) {
  try {
    return typed.startsWith("{") ? JSON.parse(typed) : typed;
  } catch {
    throw new DeckError("The character in this link cannot be read. Was the link cut short?");
  }
}

/** What another reader needs of a character to see the same cards. @param {Character} character */
export function forLink({ name, values, picks, entries }) {
  const levels = Object.entries(entries).map(([ref, entry]) => [ref, { levels: entry.levels }]);
  return { name, values, picks, entries: Object.fromEntries(levels) };
}

/** @param {Deck} deck @param {[string, unknown][]} options */
export function addressOf({ items, character }, options) {
  const e = items.map(({ ref, copies }) => (copies > 1 ? `${ref}*${copies}` : ref)).join(",");
  const query = new URLSearchParams([["e", e], ...options].map(([name, value]) => [String(name), String(value)]));
  if (character) query.set("character", typeof character === "string" ? character : JSON.stringify(character));
  const text = String(query).replace(/%2F|%2C|%3A/g, decodeURIComponent);
  return new URL(`${location.pathname}${text.length > LONGEST_QUERY ? "#" : "?"}${text}`, location.href).href;
}
