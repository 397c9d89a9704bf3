// Answers a query: names first, then the text as it arrives, then other spellings if nothing was found.
/** @import {Catalog, Piece} from "./catalog.js" */
/** @import {Filter} from "./fields.js" */
/** @import {Hit} from "./names.js" */
import { matchNames, RANK } from "./names.js";
import { queryWords } from "./words.js";

/**
 * @typedef {object} Findings
 * @property {Hit[]} hits The best, in order.
 * @property {boolean} more Whether a higher limit may give more.
 * @property {boolean} done
 * @property {boolean} sure Whether the first hit will stay first.
 * @property {Filter} [filter]
 * @property {number} [total] Known for a query of fields alone.
 * @property {string} [respelt] What was searched for in place of the query.
 */

const LONGEST_QUERY = 500;
const BUSY_MS = 40; // of scanning, before the page gets a turn
/** Among equal matches, the first game's come first. */
const FIRST_GAME = 25;

/** @type {typeof import("./text.js") | undefined} The first names show without it. */
let scanner;

/**
 * Yields what it has whenever it must wait, and last of all the whole answer. Stop asking, and it stops working.
 * @param {string} query
 * @param {Catalog[]} catalogs
 * @param {number} limit
 * @param {string} [firstGame]
 * @returns {AsyncGenerator<Findings>}
 */
export async function* search(query, catalogs, limit, firstGame) {
  let typed = query.slice(0, LONGEST_QUERY);
  const filter = /[:<>=≤≥≠]/.test(typed) ? await (await import("./fields.js")).applyFields(typed, catalogs) : undefined;
  typed = filter?.rest ?? typed;
  const allowed = (/** @type {Catalog} */ catalog) => filter?.selections?.get(catalog)?.allowed;
  const words = queryWords(typed);
  if (!words.length) {
    const hits = catalogs.flatMap((catalog) =>
      [...(allowed(catalog) ?? [])].flatMap((flag, item) => (flag ? { catalog, item, score: 0, words } : [])),
    );
    yield { hits: hits.slice(0, limit), more: hits.length > limit, done: true, sure: true, filter, total: hits.length };
    return;
  }

  const found = new Map(
    catalogs.map((catalog) => [catalog, matchNames(catalog, typed, words, allowed(catalog), limit + 1)]),
  );
  const rank = (/** @type {Hit} */ hit) => hit.score + (hit.catalog.id === firstGame ? FIRST_GAME : 0);
  const findings = (/** @type {boolean} */ done) => {
    const hits = best(found.values(), rank, limit + 1);
    const sure = done || hits[0]?.score >= RANK.inside;
    return { hits: hits.slice(0, limit), more: hits.length > limit, done, sure, filter };
  };
  const byName = findings(true);
  if (byName.more && byName.hits.every((hit) => hit.score >= RANK.inside)) {
    yield byName;
    return;
  }

  if (!scanner) yield findings(false);
  scanner ??= await import("./text.js");
  const { countSpellings, matchText } = scanner;
  let busySince = performance.now();
  /** @param {(catalog: Catalog, piece: Piece) => unknown} visit */
  async function* eachPiece(visit) {
    for (const catalog of catalogs) {
      for (const [number, piece] of catalog.data.pieces.entries()) {
        if (!piece.normalized || performance.now() - busySince > BUSY_MS) {
          yield findings(false);
          await (piece.normalized ? new Promise((resume) => setTimeout(resume)) : catalog.loadPiece(number));
          busySince = performance.now();
        }
        visit(catalog, piece);
      }
    }
  }
  const scanFor = (/** @type {string[]} */ wanted) =>
    eachPiece((catalog, piece) => {
      const hits = /** @type {Map<number, Hit>} */ (found.get(catalog));
      for (const hit of matchText(catalog, piece, wanted, allowed(catalog))) {
        if (hit.score > (hits.get(hit.item)?.score ?? 0)) hits.set(hit.item, hit);
      }
    });

  yield* scanFor(words);
  if ([...found.values()].some((hits) => hits.size)) {
    yield findings(true);
    return;
  }

  const respelt = [];
  for (const word of words) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    yield* eachPiece((_, piece) => countSpellings(piece, word, counts));
    respelt.push([...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "");
    if (!counts.size) break;
  }
  const phrase = respelt.includes("") ? "" : respelt.join(" ");
  if (phrase && phrase !== words.join(" ")) {
    const wanted = queryWords(phrase);
    for (const catalog of catalogs) found.set(catalog, matchNames(catalog, phrase, wanted, allowed(catalog)));
    yield* scanFor(wanted);
  }
  yield { ...findings(true), respelt: phrase };
}

/**
 * The highest few, without sorting them all. Equals keep the pack's order.
 * @param {Iterable<Map<number, Hit>>} found
 * @param {(hit: Hit) => number} rank
 * @param {number} count
 */
function best(found, rank, count) {
  /** @type {Hit[]} */
  const top = [];
  for (const hits of found) {
    for (const hit of hits.values()) {
      const score = rank(hit);
      let at = top.length;
      while (at && rank(top[at - 1]) < score) at--;
      if (at === count) continue;
      top.splice(at, 0, hit);
      if (top.length > count) top.pop();
    }
  }
  return top;
}
