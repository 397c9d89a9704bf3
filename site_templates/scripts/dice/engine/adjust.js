// Changes a substituted formula before it is rolled: a modifier, more or fewer dice, and a check's own limits.
/** @import {Dice, Formula, Node} from "./types.js" */
import { checkSides } from "./check.js";
import { FormulaError } from "./faults.js";
import { checkLimits, constant, diceIn, number, sumOf, termsOf } from "./tree.js";

/**
 * Extra dice join the formula's first dice of the game's usual size, and a negative number takes some away.
 * @param {Formula} formula
 * @param {{modifier?: number, dice?: number, spend?: number}} changes `spend` is points of the game's resource.
 * @returns {Formula}
 */
export function adjust(formula, { modifier = 0, dice = 0, spend = 0 }) {
  const extra = dice + spend * (formula.rules.resource?.adds_dice ?? 0);
  const grown = extra ? addDice(formula.expression, extra, checkSides(formula)) : formula.expression;
  const expression = sumOf([...termsOf(grown), { sign: 1, node: number(modifier, 0) }]);
  return { ...formula, expression, hasDice: diceIn(expression).length > 0 };
}

/**
 * The formula as a check rolls it: less any dice that are taken away, but never below the least.
 * @param {Formula} formula
 */
export function asRolled(formula) {
  const { min_dice: least = 0, subtracted_dice: subtracted } = formula.rules.check ?? {};
  const sides = checkSides(formula);
  if (!formula.isCheck || !poolsOf(formula.expression, sides).length) return formula;
  let { expression } = formula;
  if (subtracted === "remove") {
    const terms = termsOf(expression);
    const penalties = terms.filter(({ sign, node }) => sign < 0 && node.type === "dice" && isPool(node, sides));
    const rest = sumOf(terms.filter((term) => !penalties.includes(term)));
    expression = addDice(rest, -countOf(penalties.flatMap(({ node }) => diceIn(node))), sides);
  }
  const rolled = diceIn(expression).filter((dice) => constant(dice.sides) === sides);
  const lacking = least - countOf(rolled);
  return { ...formula, expression: lacking > 0 ? addDice(expression, lacking, sides) : expression };
}

/** @param {Dice[]} groups */
function countOf(groups) {
  return groups.reduce((sum, { count }) => sum + (count.type === "number" ? count.value : 1), 0);
}

/** @param {Dice} dice @param {number | undefined} sides */
function isPool(dice, sides) {
  return dice.kind === "numbered" && dice.count.type === "number" && constant(dice.sides) === sides;
}

/**
 * The dice of this size that raise the total.
 * @param {Node} node @param {number | undefined} sides @returns {Dice[]}
 */
function poolsOf(node, sides) {
  if (node.type === "dice") return isPool(node, sides) ? [node] : [];
  if (node.type !== "operation" || node.operator === "negate") return [];
  const raising = ["-", "/"].includes(node.operator) ? node.operands.slice(0, 1) : node.operands;
  return raising.flatMap((operand) => poolsOf(operand, sides));
}

/** @param {Node} original @param {number} extra @param {number | undefined} sides @returns {Node} */
function addDice(original, extra, sides) {
  const expression = structuredClone(original);
  const pools = poolsOf(expression, sides);
  if (!pools.length && extra > 0) {
    if (!sides) throw new FormulaError("no die", 0);
    /** @type {Dice} */
    const pool = { type: "dice", start: 0, kind: "numbered", count: number(0, 0), sides: number(sides, 0) };
    return sumOf([...termsOf(expression), { sign: 1, node: addDice(pool, extra, sides) }]);
  }
  let left = extra;
  for (const pool of pools) {
    const change = Math.max(left, -constant(pool.count));
    pool.count = number(constant(pool.count) + change, pool.start);
    checkLimits(pool);
    left -= change;
  }
  return expression;
}
