// The mean of a substituted formula, quickly enough to sort a long list by.
/** @import {Dice, Formula, Node} from "./types.js" */
import { asRolled } from "./adjust.js";
import { attempt, FormulaError } from "./faults.js";
import { ratio } from "./fraction.js";
import { odds } from "./odds.js";
import { explodes, keeping } from "./pool.js";
import { outcomesOf, waysOf } from "./pool-odds.js";
import { constant, diceIn, operateOnAll, tidy } from "./tree.js";

const BUDGET = 3_000;
const MAX_LISTED_SIDES = 1_000;

/**
 * Exact for sums and products of dice, and for any small roll.
 * A large roll that keeps, divides or compares dice gets an estimate from its dice's means.
 * @param {Formula} formula
 */
export function mean(formula) {
  const { expression } = asRolled(formula);
  if (!isLinear(expression)) {
    const exact = attempt(() => odds(formula, BUDGET));
    if (!(exact instanceof FormulaError)) return tidy(exact.mean);
  }
  const cancelsOut = diceIn(expression).some(({ kind }) => kind === "signing");
  return cancelsOut ? 0 : tidy(fromMeans(expression));
}

/** Whether the mean of the whole follows from the means of its dice. @param {Node} node @returns {boolean} */
function isLinear(node) {
  if (node.type === "dice") return !node.keep && node.kind !== "signing" && node.count.type === "number";
  if (node.type !== "operation") return true;
  return ["+", "-", "×", "negate"].includes(node.operator) && node.operands.every(isLinear);
}

/** @param {Node} node @returns {number} */
function fromMeans(node) {
  if (node.type === "dice") return keeping(node, Math.max(0, fromMeans(node.count))).kept * dieMean(node);
  return node.type === "operation" ? operateOnAll(node, node.operands.map(fromMeans)) : constant(node);
}

/** @param {Dice} dice */
function dieMean(dice) {
  const sides = constant(dice.sides);
  const isPlain = ["numbered", "wild"].includes(dice.kind) && !dice.reroll && !dice.successes;
  if (isPlain || sides > MAX_LISTED_SIDES) return ((sides + 1) / 2) * (explodes(dice) ? sides / (sides - 1) : 1);
  const outcomes = outcomesOf(dice);
  const sum = outcomes.reduce((total, { score, ways }) => total + BigInt(score) * ways, 0n);
  return ratio(sum, waysOf(outcomes));
}
