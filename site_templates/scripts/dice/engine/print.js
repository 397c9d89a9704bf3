// Writes a formula's tree as notation.
/** @import {Condition, Dice, Formula, Node} from "./types.js" */
import { tidy } from "./tree.js";

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 4, signDisplay: "negative" });

/** @type {Record<string, number>} */
const BINDING = { "+": 1, "-": 1, "×": 2, "/": 2, negate: 3 };
const TIGHTEST = 4;

/** The formula and its target, without the word "check". @param {Formula} formula */
export function print({ expression, target }) {
  return write(expression) + (target ? ` ${target.comparison} ${write(target.value)}` : "");
}

/** A total as books print it: 1,300 or 2.5. @param {number} value */
export function printNumber(value) {
  return NUMBERS.format(tidy(value));
}

/** @param {Node} node @param {number} needed How tightly it must bind to go without brackets. @returns {string} */
function write(node, needed = 0) {
  if (node.type === "number") return printNumber(node.value);
  if (node.type === "variable") return node.name;
  if (node.type === "dice") return writeDice(node);
  const { operator, operands } = node;
  const binding = BINDING[operator];
  if (!binding) return `${operator}(${operands.map((operand) => write(operand)).join(", ")})`;
  const text =
    operator === "negate"
      ? `-${write(operands[0], TIGHTEST)}`
      : write(operands[0], binding) + operator + write(operands[1], binding + 1);
  return binding < needed ? `(${text})` : text;
}

/** @param {Dice} dice */
function writeDice({ kind, count, sides, explode, reroll, keep, successes }) {
  const top = setting(sides);
  // A bare 66 would read as d66.
  const numbered = top === "66" ? "(66)" : top;
  const names = { numbered, wild: "w", signing: `S${top}`, d66: "66", fate: "F", sign: "S" };
  const isCountless = setting(count) === "1" && ["d66", "sign", "signing"].includes(kind);
  return [
    `${isCountless ? "" : setting(count)}d${names[kind]}`,
    reroll && `${reroll.once ? "ro" : "r"}${condition(reroll)}`,
    explode && "!",
    keep && `${keep.mode}${setting(keep.value)}`,
    successes && `cs${condition(successes)}`,
  ]
    .filter(Boolean)
    .join("");
}

/** @param {Condition} condition */
function condition({ comparison, value }) {
  return (comparison === "=" ? "" : comparison) + setting(value);
}

/** @param {Node} node */
function setting(node) {
  const isPlain = node.type === "number" && Number.isInteger(node.value) && node.value >= 0;
  return isPlain ? String(node.value) : `(${write(node)})`;
}
