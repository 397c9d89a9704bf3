// The distribution of one group of dice.
/** @import {Dice} from "./types.js" */
/** @import {Counter} from "./distribution.js" */
import { bitsOf, Distribution, plus } from "./distribution.js";
import { explodes, faceOf, keeping, scoreOf } from "./pool.js";
import { constant, meets } from "./tree.js";

const CUT_OFF = 1_000_000;

/** @typedef {{face: number, score: number, ways: bigint}} Outcome `face` is the first throw that stands. */

/** How many explosions of a die the odds follow: until one more has under a chance in a million. @param {Dice} dice */
export function explosionsFollowed(dice) {
  let followed = 0;
  while (explodes(dice) && constant(dice.sides) ** (followed + 1) <= CUT_OFF) followed++;
  return followed;
}

/** All that one die can do, from its lowest value to its highest. @param {Dice} dice @returns {Outcome[]} */
export function outcomesOf(dice) {
  const sides = constant(dice.sides);
  const faces = Array.from({ length: sides }, (_, draw) => faceOf(dice, draw + 1));
  if (dice.kind === "d66") {
    return faces.flatMap((tens) => faces.map((units) => ({ face: tens, score: 10 * tens + units, ways: 1n })));
  }
  const { reroll } = dice;
  const rerolled = new Set(faces.filter((face) => reroll && meets(face, reroll)));
  const outcomes = faces.map((face) => {
    const stands = rerolled.has(face) ? 0 : 1;
    return { face, score: scoreOf(dice, face), ways: BigInt(reroll?.once ? stands * sides + rerolled.size : stands) };
  });
  for (let left = explosionsFollowed(dice); left > 0; left--) {
    const [top] = outcomes.splice(-1);
    for (const outcome of outcomes) outcome.ways *= BigInt(sides);
    for (const face of faces) outcomes.push({ ...top, score: top.score + scoreOf(dice, face) });
  }
  return outcomes.filter(({ ways }) => ways > 0n);
}

/** @param {Outcome[]} outcomes */
export function waysOf(outcomes) {
  return outcomes.reduce((sum, { ways }) => sum + ways, 0n);
}

/** @param {Dice} dice @param {number} count @param {Outcome[]} outcomes @param {Counter} counter */
export function poolDistribution(dice, count, outcomes, counter) {
  const die = new Distribution(waysOf(outcomes));
  for (const { face, score, ways } of outcomes) die.add(counter.judge.mark(dice, face), score, ways);
  const { kept, highest } = keeping(dice, count);
  const scores = outcomes.map(({ score }) => score);
  const spread = Math.max(...scores) - Math.min(...scores);
  const bits = count * Math.log2(Number(die.outOf));
  if (kept < count) {
    counter.afford((outcomes.length * kept ** 3 * spread) / 12, bits);
    return bestOf(dice, count, kept, highest ? outcomes.toReversed() : outcomes, counter);
  }
  counter.afford((die.size * spread * count * (count - 1)) / 2, bits / 2);
  let sum = Distribution.certain(0);
  for (let added = 0; added < count; added++) sum = counter.combine(sum, die, plus);
  return sum;
}

/**
 * Deals the dice out to the outcomes, best first, until `kept` of them have one. The rest may show anything worse.
 * @param {Dice} dice @param {number} count @param {number} kept @param {Outcome[]} outcomes @param {Counter} counter
 */
function bestOf(dice, count, kept, outcomes, counter) {
  if (kept === 0) return Distribution.certain(0);
  const { judge } = counter;
  let worse = waysOf(outcomes);
  const result = new Distribution(worse ** BigInt(count));
  const bits = bitsOf(result.outOf);
  // The place in this list is the number of dice dealt so far.
  let hands = [Distribution.certain(0)];
  for (const { face, score, ways } of outcomes) {
    worse -= ways;
    const next = Array.from({ length: kept }, () => new Distribution(result.outOf));
    for (const [dealt, hand] of hands.entries()) {
      const left = BigInt(count - dealt);
      let [mark, choices, filling] = [0, 1n, (ways + worse) ** left];
      for (let shown = 0; dealt + shown < kept; shown++) {
        counter.spend(bits / 50, bits);
        counter.combine(hand, Distribution.certain(shown * score, mark), plus, next[dealt + shown], choices);
        filling -= choices * worse ** (left - BigInt(shown));
        choices = (choices * ways * (left - BigInt(shown))) / BigInt(shown + 1);
        mark = judge.merge(mark, judge.mark(dice, face));
      }
      counter.combine(hand, Distribution.certain((kept - dealt) * score, mark), plus, result, filling);
    }
    hands = next;
  }
  return result;
}
