// Matching a query against fields and text, by a plain scan of one piece at a time.
/** @import {Catalog, Piece} from "./catalog.js" */
/** @import {Hit} from "./names.js" */
import { RANK } from "./names.js";
import { AT_START, allowsTypo, findNear, fit, fitAt, INSIDE, WHOLE } from "./words.js";

const ENOUGH_SPELLINGS = 20;

/** @type {WeakMap<Piece, {words: string[], places: number[]}>} Typing on can only narrow what was found. */
const lastScans = new WeakMap();

/**
 * The places in a piece of the items that hold every word.
 * @param {Piece} piece
 * @param {string[]} words
 */
function scan(piece, words) {
  const texts = piece.normalized ?? [];
  const last = lastScans.get(piece);
  const narrows = last?.words.every((old) => words.some((word) => word.includes(old)));
  let places = last && narrows ? last.places : [...texts.keys()];
  for (const word of words.toSorted((a, b) => b.length - a.length)) {
    if (!(narrows && last?.words.includes(word))) places = places.filter((at) => texts[at].includes(word));
  }
  lastScans.set(piece, { words, places });
  return places;
}

/**
 * @param {Catalog} catalog
 * @param {Piece} piece loaded
 * @param {string[]} words
 * @param {Uint8Array} [allowed] by item
 * @returns {Hit[]}
 */
export function matchText(catalog, piece, words, allowed) {
  return scan(piece, words)
    .filter((at) => !allowed || allowed[piece.start + at])
    .map((at) => {
      const item = piece.start + at;
      return { catalog, item, words, score: textScore(piece.normalized?.[at] ?? "", catalog.normalized[item], words) };
    });
}

/**
 * @param {string} text an item's normalized text, under its first line of names and stats
 * @param {string} name
 * @param {string[]} words
 */
function textScore(text, name, words) {
  const head = text.slice(0, text.indexOf("\n"));
  let [worst, points, nameLetters] = [WHOLE, 0, 0];
  for (const word of words) {
    const inHead = fit(head, word);
    const found = inHead >= AT_START ? inHead : fit(text, word);
    worst = Math.min(worst, found);
    points += 10 * found + (inHead >= AT_START ? 25 : 0);
    if (inHead >= AT_START && fit(name, word) >= AT_START) nameLetters += word.length + 1;
  }
  const brevity = 10 / (1 + text.length / 300);
  if (worst === INSIDE) return RANK.insideText + points / words.length + brevity;
  // "Spark cost" is about Spark, but a longer run of words that happens to hold that name is not.
  const named = nameLetters > name.length ? 90 : (40 * nameLetters) / name.length;
  const phrase = words.length > 1 && hasPhrase(text, words) ? Math.min(45 * (words.length - 1), 115) : 0;
  return RANK.text + points / words.length + named + phrase + brevity;
}

/**
 * Whether the words stand in a row, with only spaces and punctuation between them.
 * @param {string} text
 * @param {string[]} words
 */
function hasPhrase(text, [first, ...rest]) {
  for (let start = text.indexOf(first); start >= 0; start = text.indexOf(first, start + 1)) {
    let end = start + first.length;
    const follows = (/** @type {string} */ word) => {
      while (end < text.length && !text.startsWith(word, end) && /[\s!-/:-@×–—’”“]/.test(text[end])) end++;
      end += word.length;
      return text.startsWith(word, end - word.length);
    };
    if (fitAt(text, start, end) >= AT_START && rest.every(follows)) return true;
  }
  return false;
}

/**
 * Counts the spellings in a piece that a word may stand for: itself, else one typo away, else without its ending.
 * @param {Piece} piece loaded
 * @param {string} word
 * @param {Map<string, number>} counts
 */
export function countSpellings(piece, word, counts) {
  const texts = piece.normalized ?? [];
  if (counts.has(word)) return;
  if (!allowsTypo(word) || texts.some((text) => text.includes(word))) {
    counts.set(word, Number.POSITIVE_INFINITY);
    return;
  }
  if (Math.max(0, ...counts.values()) >= ENOUGH_SPELLINGS) return;
  const stem = word.length > 6 && word.slice(0, -3);
  for (const text of texts) {
    const near = findNear(text, word);
    if (near) counts.set(near, (counts.get(near) ?? 0) + 1);
    else if (stem && !counts.size && fit(text, stem) >= AT_START) counts.set(stem, 0);
  }
}
