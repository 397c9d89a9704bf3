// Gives formulas the means that they sort and filter by.
/** @import {Records, Row, Value} from "../records.js" */
/** @import {Formula, Values} from "../dice/engine/types.js" */
import { attempt, FormulaError } from "../dice/engine/faults.js";
import { mean } from "../dice/engine/mean.js";
import { parse } from "../dice/engine/parse.js";
import { substitute } from "../dice/engine/substitute.js";
import { resolveValues } from "../dice/engine/variables.js";
import { gameSettings } from "../site.js";

/**
 * Variables take the entry's own numbers, or else the game's defaults, so every reader sees the same order.
 * @param {Records} records
 * @param {string} gameId
 * @param {Record<string, string>} ownVariables the key of the field that gives each variable
 */
export async function addMeans({ fields, rows }, gameId, ownVariables) {
  const game = await gameSettings(gameId);
  const defaults = resolveValues(game);
  const hasOwn = Object.keys(ownVariables).length > 0;

  /** @type {Map<string, Values>} */
  const resolved = new Map();
  /** @param {Row} row */
  function variablesOf(row) {
    const given = Object.entries(ownVariables).map(([name, key]) => [name, row.values[key][0]?.key]);
    const numbers = String(given);
    if (!resolved.has(numbers)) resolved.set(numbers, resolveValues(game, Object.fromEntries(given)));
    return resolved.get(numbers) ?? defaults;
  }

  for (const field of fields) {
    /** @type {Map<Value, Formula>} */
    const differByRow = new Map();
    for (const value of field.values) {
      const source = value.formula;
      const formula = source && unlessFaulty(() => parse(source, game, { check: field.type === "check" }));
      if (!formula) continue;
      value.key = meanWith(formula, defaults);
      if (hasOwn && formula.variables.length) differByRow.set(value, formula);
    }
    for (const row of differByRow.size ? rows : []) {
      row.values[field.key] = row.values[field.key].map((value) => {
        const formula = differByRow.get(value);
        if (!formula) return value;
        const own = { ...value, key: meanWith(formula, variablesOf(row)) };
        field.values.push(own);
        return own;
      });
    }
  }
}

/** @param {Formula} formula @param {Values} values */
const meanWith = (formula, values) => unlessFaulty(() => mean(substitute(formula, values)));

/** @template T @param {() => T} work */
function unlessFaulty(work) {
  const result = attempt(work);
  return result instanceof FormulaError ? null : result;
}
