// The exact odds of a substituted formula.
/** @import {Dice, Formula, Node, Winner} from "./types.js" */
/** @import {Grade} from "./check.js" */
import { asRolled } from "./adjust.js";
import { Judge, succeeds, winnerOf } from "./check.js";
import { addWays, Counter, Distribution } from "./distribution.js";
import { Fraction, ratio } from "./fraction.js";
import { explodes, turnsNegative } from "./pool.js";
import { explosionsFollowed, outcomesOf, poolDistribution } from "./pool-odds.js";
import { checkLimits, constant, diceIn, number, operate, tidy, wholeCount } from "./tree.js";

const BUDGET = 3_000_000;
const DECIMALS = 1e9;

/**
 * @typedef {object} Odds
 * @property {number} min
 * @property {number} max
 * @property {number} mean
 * @property {{total: number, ways: bigint, chance: number}[]} histogram Every possible total, lowest first.
 * @property {bigint} outOf The sum of the histogram's ways.
 * @property {Fraction | null} success The chance to meet the target, counting criticals and fumbles.
 * @property {Fraction} critical
 * @property {Fraction} fumble
 * @property {number | null} cutOff If dice explode, the most explosions of one die that these odds follow.
 */

/**
 * Throws a FormulaError of the kind "costly" if the work would hold up the page.
 * @param {Formula} formula @returns {Odds}
 */
export function odds(formula, budget = BUDGET) {
  const { results, outOf } = resultsOf(formula, budget);
  /** @type {Map<number, bigint>} */
  const totals = new Map();
  const grades = { critical: 0n, fumble: 0n, plain: 0n };
  let [successes, sum] = [0n, 0n];
  for (const { grade, total, ways } of results) {
    addWays(totals, total, ways);
    grades[grade] += ways;
    if (succeeds(formula, grade, total)) successes += ways;
    sum += ways * BigInt(Math.round(total * DECIMALS));
  }
  const exploding = diceIn(formula.expression).filter(explodes);
  return {
    min: results[0].total,
    max: results[results.length - 1].total,
    mean: ratio(sum, outOf * BigInt(DECIMALS)),
    histogram: [...totals].map(([total, ways]) => ({ total, ways, chance: ratio(ways, outOf) })),
    outOf,
    success: formula.target && new Fraction(successes, outOf),
    critical: new Fraction(grades.critical, outOf),
    fumble: new Fraction(grades.fumble, outOf),
    cutOff: exploding.length ? Math.max(...exploding.map(explosionsFollowed)) : null,
  };
}

/**
 * The chances of an opposed check.
 * @param {Formula} actor @param {Formula} reactor @returns {Record<Winner, Fraction>}
 */
export function opposedOdds(actor, reactor) {
  const [acting, reacting] = [actor, reactor].map((formula) => resultsOf(formula, BUDGET));
  const wins = { actor: 0n, reactor: 0n, draw: 0n };
  for (const against of /** @type {Grade[]} */ (["critical", "plain", "fumble"])) {
    const replies = reacting.results.filter(({ grade }) => grade === against);
    const all = replies.reduce((sum, { ways }) => sum + ways, 0n);
    let [place, below] = [0, 0n];
    for (const { grade, total, ways } of acting.results) {
      while (replies[place]?.total < total) below += replies[place++].ways;
      let level = 0n;
      for (let tied = place; replies[tied]?.total === total; tied++) level += replies[tied].ways;
      wins[winnerOf(actor.rules, grade, against, 1)] += ways * below;
      wins[winnerOf(actor.rules, grade, against, 0)] += ways * level;
      wins[winnerOf(actor.rules, grade, against, -1)] += ways * (all - below - level);
    }
  }
  const chance = (/** @type {Winner} */ winner) => new Fraction(wins[winner], acting.outOf * reacting.outOf);
  return { actor: chance("actor"), reactor: chance("reactor"), draw: chance("draw") };
}

/** Every result of a formula, by rising total. @param {Formula} written @param {number} budget */
function resultsOf(written, budget) {
  const formula = asRolled(written);
  const { expression } = formula;
  const counter = new Counter(new Judge(formula), budget);
  const signs = new Distribution(1n);
  // Half of the faces of a die such as dS6 turn the roll negative, so each half is counted alone.
  for (const sign of diceIn(expression).some(({ kind }) => kind === "signing") ? [-1, 1] : [1]) signs.add(0, sign, 1n);
  signs.outOf = BigInt(signs.size);
  const all = counter.follow(signs, (sign) =>
    distributionOf(expression, counter, sign).map((total) => tidy(sign * total)),
  );
  const results = [...all].map(([mark, total, ways]) => ({ grade: counter.judge.grade(mark), total, ways }));
  return { results: results.sort((a, b) => a.total - b.total), outOf: all.outOf };
}

/** @param {Node} node @param {Counter} counter @param {number} sign @returns {Distribution} */
function distributionOf(node, counter, sign) {
  if (node.type === "dice") return groupDistribution(node, counter, sign);
  if (node.type !== "operation") return Distribution.certain(constant(node));
  const operands = node.operands.map((operand) => distributionOf(operand, counter, sign));
  if (operands.length === 1) return operands[0].map((total) => operate(node, total));
  return operands.reduce((left, right) => counter.combine(left, right, (a, b) => operate(node, a, b)));
}

/** @param {Dice} dice @param {Counter} counter @param {number} sign */
function groupDistribution(dice, counter, sign) {
  const faces = constant(dice.sides) * (1 + explosionsFollowed(dice));
  counter.allow(faces);
  counter.spend(faces);
  const outcomes = outcomesOf(dice).filter(
    ({ face }) => dice.kind !== "signing" || turnsNegative(dice, face) === sign < 0,
  );
  return counter.follow(distributionOf(dice.count, counter, sign), (total) => {
    const count = wholeCount(total);
    checkLimits({ ...dice, count: number(count, dice.start) });
    return poolDistribution(dice, count, outcomes, counter);
  });
}
