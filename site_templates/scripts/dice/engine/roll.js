// Rolls a substituted formula.
/** @import {Dice, Formula, Node} from "./types.js" */
/** @import {Grade} from "./check.js" */
import { asRolled } from "./adjust.js";
import { Judge, succeeds, winnerOf } from "./check.js";
import { FormulaError, MAX_FACES } from "./faults.js";
import { explodes, faceOf, keeping, scoreOf, turnsNegative } from "./pool.js";
import { randomFace } from "./random.js";
import { checkLimits, constant, meets, number, operateOnAll, tidy, wholeCount } from "./tree.js";

/**
 * @typedef {(sides: number) => number} Faces Gives a number from 1 to `sides`. dF asks for 3 sides, and dS for 2.
 *
 * @typedef {object} Die One throw of one die.
 * @property {Dice["kind"]} kind A d66 is two throws, tens first.
 * @property {number} sides
 * @property {number} face
 * @property {number} group Which of the formula's groups of dice it belongs to, from 0.
 * @property {boolean} dropped
 * @property {boolean} exploded The next throw adds to it.
 * @property {boolean} rerolled The next throw replaces it.
 * @property {boolean} wild
 * @property {boolean} counted It is a success, where successes are counted.
 *
 * @typedef {object} Roll Plain data, which survives JSON.
 * @property {Formula} formula As it was rolled, after the rules for checks.
 * @property {Die[]} dice
 * @property {number} total
 * @property {boolean} critical
 * @property {boolean} fumble
 * @property {boolean | null} success Null without a target, a critical or a fumble.
 * @property {number} bonusDice The dice that a critical adds to damage.
 * @property {boolean} doubles Two or more dice all match, or the two digits of a lone d100 do.
 * @property {boolean} isReroll
 */

/** @param {Formula} written @param {Faces} faces @returns {Roll} */
export function roll(written, faces = randomFace) {
  const formula = asRolled(written);
  const hand = new Hand(new Judge(formula), faces);
  const sum = hand.evaluate(formula.expression);
  const total = tidy(hand.sign * sum);
  const grade = hand.judge.grade(hand.mark);
  const bonus = grade === "critical" ? (hand.judge.critical?.bonus_dice ?? 0) : 0;
  return {
    formula,
    dice: hand.dice,
    total,
    critical: grade === "critical",
    fumble: grade === "fumble",
    success: succeeds(formula, grade, total),
    bonusDice: bonus === "each" ? hand.criticalFaces : bonus,
    doubles: isDoubles(hand.dice.filter((die) => !die.dropped && !die.rerolled)),
    isReroll: false,
  };
}

/** Whether the game's resource may reroll this. @param {Roll} result */
export function canReroll({ formula, isReroll }) {
  const allowed = formula.rules.resource?.rerolls;
  return formula.hasDice && !isReroll && (allowed === "all" || (allowed === "checks" && formula.isCheck));
}

/** Rolls again, with the same extra dice. @param {Roll} result @param {Faces} faces @returns {Roll} */
export function reroll(result, faces = randomFace) {
  if (!canReroll(result)) throw new FormulaError("no reroll", 0);
  return { ...roll(result.formula, faces), isReroll: true };
}

/** Who wins an opposed check. @param {Roll} actor @param {Roll} reactor */
export function oppose(actor, reactor) {
  return winnerOf(actor.formula.rules, gradeOf(actor), gradeOf(reactor), actor.total - reactor.total);
}

/** @param {Roll} result @returns {Grade} */
function gradeOf({ critical, fumble }) {
  return critical ? "critical" : fumble ? "fumble" : "plain";
}

/** @param {Die[]} dice */
function isDoubles(dice) {
  if (dice.length === 1) return dice[0].sides === 100 && (dice[0].face % 100) % 11 === 0;
  return dice.length > 1 && dice.every((die) => die.face === dice[0].face);
}

/** The dice of one roll, as they fall. */
class Hand {
  /** @type {Die[]} */ dice = [];
  group = -1;
  mark = 0;
  criticalFaces = 0;
  sign = 1;

  /** @param {Judge} judge @param {Faces} faces */
  constructor(judge, faces) {
    this.judge = judge;
    this.faces = faces;
  }

  /** @param {Node} node @returns {number} */
  evaluate(node) {
    if (node.type === "dice") return this.rollGroup(node);
    if (node.type !== "operation") return constant(node);
    return operateOnAll(node, node.operands.map(this.evaluate, this));
  }

  /** @param {Dice} dice */
  rollGroup(dice) {
    const count = wholeCount(this.evaluate(dice.count));
    checkLimits({ ...dice, count: number(count, dice.start) });
    this.group++;
    const { kept, highest } = keeping(dice, count);
    const ranked = Array.from({ length: count }, () => this.rollDie(dice));
    ranked.sort((a, b) => (highest ? b.value - a.value : a.value - b.value));
    for (const die of ranked.splice(kept).flatMap(({ throws }) => throws)) {
      Object.assign(die, { dropped: true, counted: false });
    }
    let total = 0;
    for (const { throws, score } of ranked) {
      const { face } = throws[0];
      total += score;
      this.mark = this.judge.merge(this.mark, this.judge.mark(dice, face));
      if (this.judge.watches(dice) && face === this.judge.critical?.face) this.criticalFaces++;
      if (turnsNegative(dice, face)) this.sign = -1;
    }
    return total;
  }

  /** One die, with the throws that add up to it. @param {Dice} dice */
  rollDie(dice) {
    let die = this.throwDie(dice);
    if (dice.kind === "d66") {
      const units = this.throwDie(dice);
      const value = 10 * die.face + units.face;
      return { throws: [die, units], value, score: value };
    }
    while (dice.reroll && meets(die.face, dice.reroll)) {
      die.rerolled = true;
      die = this.throwDie(dice);
      if (dice.reroll.once) break;
    }
    const throws = [die];
    while (explodes(dice) && die.face === die.sides) {
      die.exploded = true;
      die = this.throwDie(dice);
      throws.push(die);
    }
    let [value, score] = [0, 0];
    for (const each of throws) {
      each.counted = dice.successes !== undefined && meets(each.face, dice.successes);
      value += each.face;
      score += scoreOf(dice, each.face);
    }
    return { throws, value, score };
  }

  /** @param {Dice} dice @returns {Die} */
  throwDie(dice) {
    if (this.dice.length === MAX_FACES) throw new FormulaError("faces", dice.start);
    const { kind } = dice;
    const sides = constant(dice.sides);
    const flags = { dropped: false, exploded: false, rerolled: false, wild: kind === "wild", counted: false };
    const die = { kind, sides, face: faceOf(dice, this.faces(sides)), group: this.group, ...flags };
    this.dice.push(die);
    return die;
  }
}
