// The spellings of the dice notation. Python's formula_tokens.py has the same.
/** @import {Game} from "./types.js" */

const LETTER = "[A-Za-z_\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u07ff\\u1e00-\\u1fff]";
const WORD_PART = `(?:\\d|${LETTER})`;
const FUNCTION = "(?:floor|ceil|round|min|max)(?=\\()";

export const SPACE = /\s*/y;
export const WORD = new RegExp(`${LETTER}${WORD_PART}*`, "y");
export const CHECK = /\s*check\s+/iy;
export const NUMBER = /(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?/y;
export const INTEGER = /\d+(?:,000)*/y;
export const OPENER = /[([]/y;
export const COMMA = /,/y;
export const SIGN = /[-+−–]|±(?=0)/y;
export const PLUS_OR_MINUS = /[-+−–]/y;
export const COMPARISON = /[<>]=?|[=≥≤]/y;

/** @typedef {ReturnType<typeof compile>} Tokens */
/** @type {WeakMap<Game, {exact: Tokens, anyCase: Tokens}>} */
const compiled = new WeakMap();

/** The spellings that depend on a game's variables. @param {Game} game @param {boolean} anyCase */
export function tokensOf(game, anyCase) {
  const tokens = compiled.get(game) ?? { exact: compile(game, "y"), anyCase: compile(game, "iy") };
  compiled.set(game, tokens);
  return anyCase ? tokens.anyCase : tokens.exact;
}

/** @param {Game} game @param {string} flags */
function compile(game, flags) {
  const names = Object.keys(game.variables ?? {}).sort();
  const name = `(?:${[...names].sort((a, b) => b.length - a.length).join("|") || "(?!)"})`;
  const times = `x(?=(?!${LETTER})|${name}|[dD][\\d%]|${FUNCTION})`;
  const wordEnd = `(?:(?!${WORD_PART})|(?=${times}))`;
  const lettered = `(?:F|w|S\\d*)(?:${wordEnd}|(?=[kd][hl]|cs[<>=]|ro?[\\d<>=]))`;
  const sidedDie = `[dD](?=[\\d%(])|d(?=${lettered}|${name}${wordEnd})`;
  const withCondition = `(?:(?<reroll>ro?)|(?<successes>cs))(?<comparison>${COMPARISON.source})?(?=[\\d(]|${name})`;
  return {
    names,
    function: new RegExp(FUNCTION, flags),
    timesOrDivide: new RegExp(`[×*/÷]|${times}`, flags),
    variable: new RegExp(`${name}(?:${wordEnd}|(?=${sidedDie}))`, flags),
    sidedDie: new RegExp(sidedDie, flags),
    usualDie: new RegExp(`[dD]${wordEnd}`, flags),
    namedSides: new RegExp(`%|66(?!\\d)|(?!${name}${wordEnd})${lettered}`, flags),
    modifier: new RegExp(`(?<explode>!)|(?<keep>[kd][hl])|${withCondition}`, flags),
  };
}

/** A place in a formula's source. */
export class Cursor {
  at = 0;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  /** @param {RegExp} pattern */
  peek(pattern) {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  /** @param {RegExp} pattern */
  take(pattern) {
    const match = this.peek(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  /** @param {RegExp} pattern */
  takeSpaced(pattern) {
    const before = this.at;
    this.take(SPACE);
    const match = this.take(pattern);
    if (!match) this.at = before;
    return match;
  }
}
