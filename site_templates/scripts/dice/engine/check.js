// A game's rules for checks. Rolls and odds both judge by these, so they cannot disagree.
/** @import {Dice, FaceRule, Formula, Rules, Winner} from "./types.js" */
import { constant, diceIn, meets } from "./tree.js";

/** @typedef {"critical" | "fumble" | "plain"} Grade */

/** The size of the dice that a check's rules look at. @param {Formula} formula */
export function checkSides({ rules, expression }) {
  const first = diceIn(expression).find(isNumbered);
  return rules.die ?? (first && constant(first.sides));
}

/** @param {Dice} dice */
function isNumbered({ kind }) {
  return kind === "numbered" || kind === "wild" || kind === "signing";
}

// A rule that needs all the dice goes through these steps. Any other counts up to the number that it needs.
const [NO_DICE, ALL_SO_FAR, SPOILT] = [0, 1, 2];
const BASE = 1024;

/**
 * Tracks how near some dice are to a critical and a fumble, as one small number: their mark.
 * No dice have the mark 0.
 */
export class Judge {
  /** @param {Formula} formula */
  constructor(formula) {
    const rules = formula.isCheck ? formula.rules.check : undefined;
    this.critical = rules?.critical;
    this.fumble = rules?.fumble;
    this.sides = checkSides(formula);
  }

  /** @param {Dice} dice */
  watches(dice) {
    return isNumbered(dice) && constant(dice.sides) === this.sides;
  }

  /** The mark of one die of this group. @param {Dice} dice @param {number} face */
  mark(dice, face) {
    return this.watches(dice) ? step(this.critical, face) * BASE + step(this.fumble, face) : 0;
  }

  /** The mark of two lots of dice together. @param {number} a @param {number} b */
  merge(a, b) {
    return (
      join(this.critical, Math.floor(a / BASE), Math.floor(b / BASE)) * BASE + join(this.fumble, a % BASE, b % BASE)
    );
  }

  /** @param {number} mark @returns {Grade} */
  grade(mark) {
    if (isReached(this.critical, Math.floor(mark / BASE))) return "critical";
    return isReached(this.fumble, mark % BASE) ? "fumble" : "plain";
  }
}

/** @param {FaceRule | undefined} rule @param {number} face */
function step(rule, face) {
  if (rule?.count === "all") return face === rule.face ? ALL_SO_FAR : SPOILT;
  return face === rule?.face ? 1 : NO_DICE;
}

/** @param {FaceRule | undefined} rule @param {number} a @param {number} b */
function join(rule, a, b) {
  return !rule || rule.count === "all" ? Math.max(a, b) : Math.min(rule.count, a + b);
}

/** @param {FaceRule | undefined} rule @param {number} progress */
function isReached(rule, progress) {
  return rule !== undefined && progress === (rule.count === "all" ? ALL_SO_FAR : rule.count);
}

/**
 * Whether a roll succeeds, or null if nothing decides.
 * @param {Formula} formula @param {Grade} grade @param {number} total
 */
export function succeeds({ target }, grade, total) {
  if (grade !== "plain") return grade === "critical";
  return target && meets(total, target);
}

const RANK = { fumble: 0, plain: 1, critical: 2 };

/**
 * Who wins an opposed check.
 * @param {Rules} rules @param {Grade} actor @param {Grade} reactor
 * @param {number} lead The actor's total less the reactor's.
 * @returns {Winner}
 */
export function winnerOf(rules, actor, reactor, lead) {
  if (actor !== reactor) return RANK[actor] > RANK[reactor] ? "actor" : "reactor";
  const { ties = "draw", criticals = "total", fumbles = "total" } = rules.check?.opposed ?? {};
  const decider = actor === "plain" ? "total" : actor === "critical" ? criticals : fumbles;
  if (decider !== "total") return decider;
  return lead === 0 ? ties : lead > 0 ? "actor" : "reactor";
}
