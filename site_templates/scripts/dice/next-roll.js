// What the reader adds to the next roll, wherever it is made. That roll uses it up.
/** @import {Formula, Rules} from "./engine/types.js" */
import { adjust } from "./engine/adjust.js";

/** `spend` is points of the game's resource. `bonus` is a critical's dice, which wait for a roll of damage. */
export const next = { modifier: 0, dice: 0, spend: 0, bonus: 0 };
export const NOTHING = { ...next };

const changes = new EventTarget();

/** @param {Partial<typeof next>} additions */
export function setNext(additions) {
  Object.assign(next, additions);
  changes.dispatchEvent(new Event("change"));
}

/** @param {() => void} listener */
export const onNextChange = (listener) => changes.addEventListener("change", listener);

/** @param {Formula} formula @param {boolean} mayBeDamage */
export function withNext(formula, mayBeDamage = !formula.isCheck) {
  return adjust(formula, { ...next, dice: next.dice + (mayBeDamage ? next.bonus : 0) });
}

/** Uses up what `withNext` added, and says what that was. @param {Formula} formula @param {boolean} mayBeDamage */
export function takeNext(formula, mayBeDamage = !formula.isCheck) {
  const words = describeNext(formula.rules, mayBeDamage ? next : { ...next, bonus: 0 });
  setNext({ ...NOTHING, bonus: mayBeDamage ? 0 : next.bonus });
  return words && `with ${words}`;
}

/** @param {number} count */
export const diceText = (count) => `${count > 0 ? "+" : ""}${count} ${Math.abs(count) === 1 ? "die" : "dice"}`;

/** @param {Rules} rules */
export function describeNext(rules, { modifier, dice, spend, bonus } = next) {
  return [
    modifier && `${modifier > 0 ? "+" : ""}${modifier}`,
    dice && diceText(dice),
    spend && `${rules.resource?.name} ×${spend}`,
    bonus && `${diceText(bonus)} of critical damage`,
  ]
    .filter(Boolean)
    .join(", ");
}
