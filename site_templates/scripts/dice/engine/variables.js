// Gives a game's variables their values, deriving some from others.
/** @import {Game, Values, Variable} from "./types.js" */
import { FormulaError } from "./faults.js";
import { parse } from "./parse.js";
import { fixedValue, substitute } from "./substitute.js";

/**
 * Every variable that has a value: the given one, or else its formula's, or else its default.
 * One that waits for an entry to be picked is left out, as is one whose formula cannot be worked out.
 * @param {Game} game @param {Values} given @returns {Values}
 */
export function resolveValues(game, given = {}) {
  const variables = game.variables ?? {};
  /** @type {Values} */
  const values = {};
  const visited = new Set();

  /** @param {string} name */
  function resolve(name) {
    if (visited.has(name)) return;
    visited.add(name);
    const value = Number.isFinite(given[name]) ? given[name] : ownValue(variables[name]);
    if (value !== undefined) values[name] = value;
  }

  /** @param {Variable} variable */
  function ownValue(variable) {
    if (variable.formula === undefined) return variable.default ?? (variable.from ? undefined : clamp(0, variable));
    try {
      const formula = parse(String(variable.formula), game);
      formula.variables.forEach(resolve);
      return formula.hasDice ? undefined : clamp(fixedValue(substitute(formula, values)), variable);
    } catch (error) {
      if (error instanceof FormulaError) return undefined;
      throw error;
    }
  }

  Object.keys(variables).forEach(resolve);
  return values;
}

/**
 * The variables that a reader sets in order to work out these, in the game's order.
 * @param {Game} game @param {string[]} names
 */
export function inputsOf(game, names) {
  const variables = game.variables ?? {};
  const needed = new Set(names);
  for (const name of needed) {
    const { formula } = variables[name];
    if (formula !== undefined) for (const used of parse(String(formula), game).variables) needed.add(used);
  }
  return Object.keys(variables).filter((name) => needed.has(name) && variables[name].formula === undefined);
}

/** @param {number} value @param {Variable} variable */
function clamp(value, { min = -Infinity, max }) {
  return Math.max(min, typeof max === "number" ? Math.min(max, value) : value);
}
