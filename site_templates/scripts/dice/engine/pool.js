// What the dice of one group are worth, for rolls and odds alike.
/** @import {Dice} from "./types.js" */
import { constant, meets } from "./tree.js";

/** What a draw from 1 to the die's sides shows. @param {Dice} dice @param {number} draw */
export function faceOf({ kind }, draw) {
  if (kind === "fate") return draw - 2;
  return kind === "sign" ? 2 * draw - 3 : draw;
}

/** What a face adds to the total. @param {Dice} dice @param {number} face */
export function scoreOf({ successes }, face) {
  return successes ? Number(meets(face, successes)) : face;
}

/** Whether the top face rolls again and adds. @param {Dice} dice */
export function explodes({ explode, kind }) {
  return Boolean(explode) || kind === "wild";
}

/** Whether a face of a die such as dS6 makes the whole roll negative. @param {Dice} dice @param {number} face */
export function turnsNegative({ kind, sides }, face) {
  return kind === "signing" && face <= constant(sides) / 2;
}

/** How many of `count` dice are kept, and from which end. @param {Dice} dice @param {number} count */
export function keeping({ keep }, count) {
  if (!keep) return { kept: count, highest: true };
  const named = Math.min(count, constant(keep.value));
  return { kept: keep.mode[0] === "k" ? named : count - named, highest: keep.mode === "kh" || keep.mode === "dl" };
}
