// Counts odds away from the page, which stays responsive however long they take.
/** @import {Formula} from "./engine/types.js" */
import { attempt, FormulaError } from "./engine/faults.js";
import { odds, opposedOdds } from "./engine/odds.js";

/** @typedef {ReturnType<typeof summarize>} Summary */

/** @param {Formula} formula @param {Formula} [against] */
function summarize(formula, against) {
  const { min, max, mean, histogram, success, critical, fumble, cutOff } = odds(formula);
  const opposed = against && opposedOdds(formula, against);
  const chances = { success, win: opposed?.actor, draw: opposed?.draw, lose: opposed?.reactor, critical, fumble };
  const wanted = Object.entries(chances).flatMap(([name, chance]) =>
    chance && (chance.numerator || ["success", "win", "lose"].includes(name))
      ? [/** @type {const} */ ([name, { percent: chance.toPercent(), fraction: chance.toString() }])]
      : [],
  );
  const bars = histogram.map(({ total, chance }) => ({ total, chance }));
  return { min, max, mean, cutOff, bars, chances: Object.fromEntries(wanted) };
}

addEventListener("message", ({ data: { formula, against } }) => {
  const summary = attempt(() => summarize(formula, against));
  postMessage(summary instanceof FormulaError ? summary.message : summary);
});
