// The limits of a formula and the words for its faults. Python's formula_faults.py has the same.

export const MAX_LENGTH = 500;
export const MAX_DEPTH = 20;
export const MAX_DICE = 1_000;
export const MAX_SIDES = 1_000_000;
export const MAX_NUMBER = 1_000_000_000_000;
export const MAX_FACES = 10_000;

const MESSAGES = {
  empty: "The formula is empty. Write one such as 2d6+3.",
  long: "The formula is over 500 characters long. Shorten it.",
  deep: "Brackets go more than 20 deep. Remove some.",
  missing: 'A number, die or variable is missing after "{0}". Add one.',
  unexpected: '"{0}" does not belong here. Remove it, or join the parts with +, -, × or ÷.',
  unclosed: 'This bracket is never closed. Add "{0}".',
  unopened: "This bracket was never opened. Open it or remove it.",
  unknown: '"{0}" is not a variable of this game. {1}',
  "one value": "{0} takes one value, as in {0}(7/2).",
  "two values": "{0} takes two or more values, as in {0}(1, 100). Put a space after each comma.",
  large: "This number is over 1,000,000,000,000. Use a smaller one.",
  zero: "This divides by zero. Divide by something else.",
  "no die": "This game has no usual die. Give the number of sides, as in 2d6.",
  count: "Roll a whole number of dice, up to 1,000.",
  sides: "A die has a whole number of sides, from 1 to 1,000,000.",
  fixed: "Dice cannot stand here. Use a number or a variable.",
  plain: '"{0}" works only on numbered dice, such as 4d6. Remove it.',
  twice: '"{0}" repeats a rule that these dice already have. Remove one.',
  endless: "These dice would roll again for ever. Leave a face that stops them.",
  sign: "A formula takes one sign die with an even number of sides, as in dS6+2d6.",
  // Only working a formula out can show these.
  "no value": "{0} has no value yet. Enter one.",
  faces: "This roll takes over 10,000 dice, counting rerolls and explosions. Roll fewer.",
  "no reroll": "This roll cannot be rerolled.",
  costly: "The odds of this roll are too costly to work out. You can still roll it.",
};

/** A fault in a formula, at `offset` in its source. */
export class FormulaError extends Error {
  /** @param {keyof typeof MESSAGES} kind @param {number} offset @param {string[]} words */
  constructor(kind, offset, ...words) {
    super(MESSAGES[kind].replace(/\{(\d)\}/g, (_, place) => words[place]));
    this.name = "FormulaError";
    this.kind = kind;
    this.offset = offset;
  }
}

/** What `action` returns, or the fault that it throws. @template T @param {() => T} action */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}

/** @param {string} word @param {number} offset @param {string[]} names */
export function unknownVariable(word, offset, names) {
  const same = names.filter((name) => name.toLowerCase() === word.toLowerCase());
  const near = same.length ? same : names.filter((name) => oneSlipApart(name.toLowerCase(), word.toLowerCase()));
  const otherwise = names.length ? `Use one of ${names.join(", ")}.` : "Use a number.";
  return new FormulaError("unknown", offset, word, near.length ? `Did you mean ${near.join(" or ")}?` : otherwise);
}

/** Whether one letter is changed, added, lost, or swapped with the next. @param {string} a @param {string} b */
function oneSlipApart(a, b) {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [first, second] = [a.slice(same), b.slice(same)];
  const swapped = second.charAt(1) + second.charAt(0) + second.slice(2);
  return [second.slice(1), second].includes(first.slice(1)) || [second.slice(1), swapped].includes(first);
}
