// The entries that a filter picks.
import { parseQuery, queryProblems, selectRows } from "../query.js";
import { loadRecords } from "../records.js";
import { gameId, gameSettings } from "../site.js";
import { DeckError } from "./deck.js";

/**
 * A kind that lacks a field of the filter is passed over, unless they all do.
 * @param {string[]} kinds @param {string} where
 */
export async function select(kinds, where) {
  /** @type {string[]} */
  const known = (await gameSettings()).kinds.map((/** @type {{id: string}} */ kind) => kind.id);
  const unknown = kinds.find((kind) => !known.includes(kind));
  if (unknown !== undefined) throw new DeckError(`There is no kind “${unknown}”. Use one of: ${known.join(", ")}.`);
  const { conditions, words } = parseQuery(where);
  const all = await Promise.all([...new Set(kinds)].map((kind) => loadRecords(gameId, kind)));
  const problems = all.map((records) => queryProblems(records, conditions)[0]);
  if (problems[0] && problems.every(Boolean)) throw new DeckError(problems[0]);
  return all.flatMap((records) =>
    selectRows(records, conditions, words).map(({ id, name }) => ({ ref: `${records.kind.id}/${id}`, name })),
  );
}
