// Gives a game's variables their values, deriving some from others.
/** @import {Game, Values, Variable} from "./types.js" */
import { attempt, FormulaError } from "./faults.js";
import { parse } from "./parse.js";
import { fixedValue, substitute } from "./substitute.js";

/**
 * Every variable that has a value: the given one, or else its formula's, or else its default.
 * One that waits for an entry to be picked is left out, as is one whose formula cannot be worked out.
 * @param {Game} game
 * @param {Record<string, number | null>} given Null denies a variable any value.
 * @param {string[]} [wanted] Work out only these, and what they need.
 * @returns {Values}
 */
export function resolveValues(game, given = {}, wanted) {
  const variables = game.variables ?? {};
  /** @type {Values} */
  const values = {};
  const visited = new Set();

  /** @param {string} name */
  function resolve(name) {
    if (visited.has(name) || given[name] === null) return;
    visited.add(name);
    const value = typeof given[name] === "number" ? given[name] : ownValue(variables[name]);
    if (value !== undefined) values[name] = value;
  }

  /** @param {Variable} variable */
  function ownValue(variable) {
    if (variable.formula === undefined) return variable.default ?? (variable.from ? undefined : clamp(0, variable));
    const value = attempt(() => {
      const formula = parse(String(variable.formula), game);
      formula.variables.forEach(resolve);
      return formula.hasDice ? undefined : clamp(fixedValue(substitute(formula, values)), variable);
    });
    return value instanceof FormulaError ? undefined : value;
  }

  (wanted ?? Object.keys(variables)).forEach(resolve);
  return values;
}

/**
 * These variables and all that they are worked out from, in the game's order.
 * @param {Game} game @param {string[]} names
 */
export function neededFor(game, names) {
  const variables = game.variables ?? {};
  const needed = new Set(names);
  for (const name of needed) {
    const { formula } = variables[name];
    if (formula !== undefined) for (const used of parse(String(formula), game).variables) needed.add(used);
  }
  return Object.keys(variables).filter((name) => needed.has(name));
}

/** @param {number} value @param {{min?: number, max?: number | string}} bounds */
export function clamp(value, { min = -Infinity, max }) {
  return Math.max(min, typeof max === "number" ? Math.min(max, value) : value);
}
