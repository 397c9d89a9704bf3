// A deck as an address: `?e=skills/heal*2,items/rope` or `?kind=skills&where=class:priest`, and any options.
/** @import {Item} from "./deck.js" */
import { copiesOf, merged, oneOfEach } from "./deck.js";
import { select } from "./selection.js";

const LONGEST_QUERY = 2000; // hosts refuse long queries, and never see what follows #

/** This page's parameters, from before and after the #. @returns {Record<string, string>} */
export const parameters = () =>
  Object.fromEntries([...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))]);

/** @param {Record<string, string>} given */
export const namesDeck = ({ e, kind, where }) => [e, kind, where].some((value) => value !== undefined);

/** @param {string} text */
const listIn = (text) => text.split(",").flatMap((part) => part.trim() || []);

/** @param {Record<string, string>} given @param {string[]} allKinds @returns {Promise<Item[]>} */
export async function itemsIn({ e = "", kind = "", where = "" }, allKinds) {
  const named = listIn(e).map((part) => part.split("*"));
  const found = kind || where ? await select(kind ? listIn(kind) : allKinds, where) : [];
  return merged([
    ...named.map(([ref, copies]) => ({ ref, copies: copiesOf(copies) })),
    ...oneOfEach(found.map(({ ref }) => ref)),
  ]);
}

/** @param {Item[]} items @param {[string, unknown][]} others */
export function addressOf(items, others) {
  const e = items.map(({ ref, copies }) => (copies > 1 ? `${ref}*${copies}` : ref)).join(",");
  const pairs = [["e", e], ...others].map(([name, value]) => [name, String(value)]);
  const text = String(new URLSearchParams(pairs)).replace(/%2F|%2C|%3A/g, decodeURIComponent);
  return new URL(`${location.pathname}${text.length > LONGEST_QUERY ? "#" : "?"}${text}`, location.href).href;
}
