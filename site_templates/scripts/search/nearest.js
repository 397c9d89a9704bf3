// The entries whose names are most like some words, for an address that leads nowhere.
/** @import {Catalog} from "./catalog.js" */
import { loadCatalogs } from "./catalog.js";
import { matchNames, RANK } from "./names.js";
import { queryWords } from "./words.js";

const LEAST_LIKENESS = 0.3;

/**
 * The best first. Rules pages and lists count too. `kind` and `game` are names to show.
 * @param {string | string[]} words
 * @param {string} game an id, or "" for every game
 * @param {number} count
 * @returns {Promise<{name: string, url: string, kind: string, game: string}[]>}
 */
export async function nearestEntries(words, game, count) {
  const typed = [words].flat().join(" ");
  const wanted = queryWords(typed);
  if (!wanted.length) return [];
  const { catalogs } = await loadCatalogs(game);
  return catalogs
    .flatMap((catalog) => [...scores(catalog, typed, wanted)].map(([item, score]) => ({ catalog, item, score })))
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ catalog, item }) => ({
      name: catalog.labels[item],
      url: catalog.url(item),
      kind: catalog.group(item).singular,
      game: catalog.data.game,
    }));
}

/**
 * By item: search's own score, or else the share of letter pairs that the name has in common with the words.
 * @param {Catalog} catalog
 * @param {string} typed
 * @param {string[]} words
 */
function scores(catalog, typed, words) {
  const found = new Map([...matchNames(catalog, typed, words)].map(([item, hit]) => [item, hit.score]));
  const text = ` ${words.join(" ")} `;
  const pairs = [...new Set(Array.from(text.slice(1), (_, at) => text.slice(at, at + 2)))];
  catalog.normalized.forEach((name, label) => {
    const padded = ` ${name} `;
    const likeness = (2 * pairs.filter((pair) => padded.includes(pair)).length) / (pairs.length + name.length + 1);
    const item = catalog.itemOf(label);
    if (likeness >= LEAST_LIKENESS) found.set(item, Math.max(found.get(item) ?? 0, likeness * RANK.weakTypo));
  });
  return found;
}
