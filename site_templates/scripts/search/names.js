// Matching a query against names and aliases.
/** @import {Catalog} from "./catalog.js" */
import { AT_START, allowsTypo, findNear, fit, nearEnd, splitWords, WHOLE } from "./words.js";

/**
 * @typedef {object} Hit
 * @property {Catalog} catalog
 * @property {number} item
 * @property {number} score
 * @property {string[]} words What matched, as the item spells it.
 * @property {number} [label] The name or alias that matched.
 */

/** The ranks of matches, best first. Finer points move a score by less than the gap between two ranks. */
export const RANK = {
  exact: 1000,
  reordered: 900,
  start: 800,
  wordStarts: 700,
  typo: 650,
  inside: 600,
  text: 300,
  weakTypo: 200,
  insideText: 100,
};

/** A shorter query that is one letter from a name is as likely to be another word, found in some text. */
const SURE_TYPO = 6;

/**
 * Each item's best match.
 * @param {Catalog} catalog
 * @param {string} typed
 * @param {string[]} words
 * @param {Uint8Array} [allowed] by item
 */
export function matchNames(catalog, typed, words, allowed) {
  /** @type {Map<number, Hit>} */
  const hits = new Map();
  const joined = words.join("");
  const asTyped = typed.trim().toLowerCase();
  const anchors = anchorsOf(words);
  catalog.normalized.forEach((name, label) => {
    if (!anchors.some((anchor) => name.includes(anchor))) return;
    const item = catalog.itemOf(label);
    if (allowed && !allowed[item]) return;
    const match = matchName(name, words, joined);
    if (!match) return;
    const isAsTyped = match.rank === RANK.exact && catalog.labels[label].toLowerCase() === asTyped;
    const score =
      match.rank +
      (isAsTyped ? 20 : 0) +
      (label === item ? 5 : 0) +
      (catalog.group(item).fields ? 8 : 0) +
      10 * Math.min(1, joined.length / name.length);
    if (score > (hits.get(item)?.score ?? 0)) hits.set(item, { catalog, item, score, words: match.words, label });
  });
  return hits;
}

/**
 * A name that matches holds one of these, which rules most names out quickly. A typo or a space left out spoils one at most.
 * @param {string[]} words
 */
function anchorsOf(words) {
  const [longest, next = ""] = words.toSorted((a, b) => b.length - a.length);
  const middle = longest.length >> 1;
  if (longest.length < 3) return next ? [longest, next] : [longest];
  return [longest.slice(0, middle), longest.slice(middle + 1)];
}

/**
 * @param {string} name normalized
 * @param {string[]} words
 * @param {string} joined
 * @returns {{rank: number, words: string[]} | undefined}
 */
function matchName(name, words, joined) {
  const fits = words.map((word) => fit(name, word));
  const worst = Math.min(...fits);
  const compact = name.replace(/[ -/:-@[-`{-~]+|[^\0-~\p{L}\p{N}\p{M}]/gu, "") || name;
  if (compact === joined) return { rank: RANK.exact, words: worst === WHOLE ? words : splitWords(name) };
  if (worst === WHOLE && compact.length === joined.length && new Set(words).size === words.length) {
    return { rank: RANK.reordered, words };
  }
  const isTypo =
    joined.length > 2 &&
    Math.abs(compact.length - joined.length) < 2 &&
    nearEnd(`${compact}\n`, 0, `${joined}\n`) > compact.length &&
    /\D/.test(joined);
  if (worst >= AT_START) {
    const rank = compact.startsWith(joined) ? RANK.start : RANK.wordStarts;
    return { rank: rank + (worst === WHOLE ? 30 : 0), words };
  }
  if (compact.startsWith(joined)) return { rank: RANK.wordStarts, words: splitWords(name) };
  if (isTypo && joined.length >= SURE_TYPO) return { rank: RANK.typo, words: splitWords(name) };
  if (worst) return { rank: RANK.inside, words };
  if (isTypo) return { rank: RANK.weakTypo + 60, words: splitWords(name) };

  const missing = words.filter((_, at) => !fits[at]);
  if (missing.length > 2 || !missing.every(allowsTypo)) return undefined;
  const respelt = words.map((word, at) => (fits[at] ? word : findNear(name, word)));
  if (respelt.includes("")) return undefined;
  const coversName = words.length > 1 && respelt.join("").length === compact.length;
  return { rank: coversName ? RANK.typo - 20 : RANK.weakTypo + 20 * (2 - missing.length), words: respelt };
}
