// Shows where normalized words stand in text as it was written.
import { element } from "../dom.js";
import { normalize } from "../normalize.js";
import { AT_START, fit, fitAt } from "./words.js";

const BEFORE = 24;
const SNIPPET = 150;

/**
 * The normalized text, and for each of its places the place in `text`.
 * @param {string} text
 */
function aligned(text) {
  let normal = "";
  const places = [];
  // A letter is taken with its marks, a half-width kana with its voicing sign, and plain ASCII in whole runs.
  for (const { 0: part, 1: plain, index } of text.matchAll(/([ -&(-~]+)(?!\p{M})|.[\p{M}ﾞﾟ]*/gsu)) {
    normal += normalize(part);
    for (let at = 0; places.length < normal.length; at++) places.push(plain ? index + at : index);
  }
  places.push(text.length);
  return { normal, places };
}

/**
 * Start and end of each match, in order. A word that starts a word somewhere is not also marked inside others.
 * @param {string} text
 * @param {string[]} words
 */
function matches(text, words) {
  const { normal, places } = aligned(text);
  const found = [];
  for (const word of words) {
    const least = Math.min(fit(normal, word), word.length > 2 ? AT_START : Number.POSITIVE_INFINITY);
    for (let at = normal.indexOf(word); at >= 0; at = normal.indexOf(word, at + word.length)) {
      if (fitAt(normal, at, at + word.length) >= least) found.push([places[at], places[at + word.length]]);
    }
  }
  return found.sort((a, b) => a[0] - b[0]);
}

/**
 * @param {string} text
 * @param {string[]} words
 * @returns {(string | HTMLElement)[]}
 */
export function marked(text, words) {
  const parts = [];
  let done = 0;
  for (const [start, end] of matches(text, words)) {
    if (end <= done) continue;
    parts.push(text.slice(done, start), element("mark", {}, text.slice(Math.max(start, done), end)));
    done = end;
  }
  return [...parts, text.slice(done)];
}

/**
 * The stretch of `text` that holds the most of the words, or "" if it holds none.
 * @param {string} text
 * @param {string[]} words
 */
export function snippet(text, words) {
  let [line, most] = ["", 0];
  for (const candidate of text.split("\n")) {
    const normal = normalize(candidate);
    const points = words.reduce((sum, word) => sum + fit(normal, word), normal.includes(words.join(" ")) ? 1 : 0);
    if (points > most) [line, most] = [candidate, points];
  }
  const spans = matches(line, words);
  const variety = (/** @type {number} */ from) => {
    const near = spans.filter(([start]) => start >= from && start < from + SNIPPET / 2);
    return new Set(near.map(([start, end]) => line.slice(start, end).toLowerCase())).size;
  };
  const starts = spans.slice(0, 50).map(([start]) => start);
  const first = starts.reduce((a, b) => (variety(b) > variety(a) ? b : a), starts[0] ?? 0);
  const from = first <= BEFORE ? 0 : first - line.slice(first - BEFORE, first).replace(/^\S*\s/, "").length;
  const shown = line.slice(from, from + SNIPPET).toWellFormed();
  return `${from ? "…" : ""}${shown}${from + SNIPPET < line.length ? "…" : ""}`;
}
