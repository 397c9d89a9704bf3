// Puts a reader's numbers into a formula, and works out all that needs no dice.
/** @import {Dice, Formula, Node, Values} from "./types.js" */
import { FormulaError } from "./faults.js";
import { bounded, checkLimits, constant, number, operateOnAll, sumOf, termsOf, tidy, wholeCount } from "./tree.js";

/**
 * The formula with no variables left, as rolling, printing and odds need it.
 * Throws a FormulaError if a value is missing, or takes the formula past a limit.
 * @param {Formula} formula @param {Values} values @returns {Formula}
 */
export function substitute(formula, values = {}) {
  const { expression, target } = formula;
  return {
    ...formula,
    expression: simplify(expression, values),
    target: target && filled(target, values),
    variables: [],
  };
}

/** What a substituted formula without dice comes to. @param {Formula} formula */
export function fixedValue(formula) {
  return tidy(constant(formula.expression));
}

/** @param {Node} node @param {Values} values @returns {Node} */
function simplify(node, values) {
  if (node.type === "number") return node;
  if (node.type === "dice") return simplifyDice(node, values);
  if (node.type === "variable") {
    if (!Number.isFinite(values[node.name])) throw new FormulaError("no value", node.start, node.name);
    return number(bounded(values[node.name], node.start), node.start);
  }
  const operands = node.operands.map((operand) => simplify(operand, values));
  if (operands.some((operand) => operand.type !== "number")) return sumOf(termsOf({ ...node, operands }));
  return number(operateOnAll(node, operands.map(constant)), node.start);
}

/** @param {Dice} written @param {Values} values */
function simplifyDice(written, values) {
  const { count, sides, reroll, successes, keep } = written;
  const dice = { ...written, count: whole(simplify(count, values)), sides: whole(simplify(sides, values)) };
  if (reroll) dice.reroll = filled(reroll, values);
  if (successes) dice.successes = filled(successes, values);
  if (keep) dice.keep = { ...keep, value: whole(simplify(keep.value, values)) };
  checkLimits(dice);
  return dice;
}

/** @param {Node} node */
function whole(node) {
  return node.type === "number" ? number(wholeCount(node.value), node.start) : node;
}

/** @template {{value: Node}} T @param {T} holder @param {Values} values @returns {T} */
function filled(holder, values) {
  return { ...holder, value: simplify(holder.value, values) };
}
