// Reads a formula into a tree. Python's formula_parser.py follows the same steps.
/** @import {Dice, Formula, Game, Node, Operator} from "./types.js" */
import { FormulaError, MAX_DEPTH, MAX_LENGTH, unknownVariable } from "./faults.js";
import * as token from "./tokens.js";
import { bounded, checkLimits, comparisonOf, number, operation } from "./tree.js";

/** @type {Record<string, Operator>} */
const OPERATORS = { "+": "+", "-": "-", "−": "-", "–": "-", "/": "/", "÷": "/" };

/** @type {Record<string, [Dice["kind"], number]>} */
const NAMED_DICE = { "%": ["numbered", 100], 66: ["d66", 6], f: ["fate", 3], s: ["sign", 2] };

/**
 * Throws a FormulaError for a broken formula.
 * @param {string} source
 * @param {Game} game
 * @param {{check?: boolean, anyCase?: boolean}} options `check` makes it a check without the word. `anyCase` is for
 *   what a reader types.
 * @returns {Formula}
 */
export function parse(source, game, { check = false, anyCase = false } = {}) {
  if (source.length > MAX_LENGTH) throw new FormulaError("long", MAX_LENGTH);
  return new Parser(source, game, anyCase).formula(check);
}

class Parser extends token.Cursor {
  start = 0;
  depth = 0;
  /** @type {Dice[]} */ dice = [];
  /** @type {Set<string>} */ variables = new Set();

  /** @param {string} text @param {Game} game @param {boolean} anyCase */
  constructor(text, game, anyCase) {
    super(text);
    this.tokens = token.tokensOf(game, anyCase);
    this.rules = game.dice ?? {};
    this.rounding = this.rules.rounding ?? "down";
  }

  /** @param {boolean} check @returns {Formula} */
  formula(check) {
    const isCheck = Boolean(this.take(token.CHECK)) || check;
    this.start = this.at;
    if (!this.text.slice(this.at).trim()) throw new FormulaError("empty", 0);
    const expression = this.sum();
    const sign = this.takeSpaced(token.COMPARISON);
    const target = sign && { comparison: comparisonOf(sign[0]), value: this.withoutDice(() => this.sum()) };
    this.take(token.SPACE);
    if (this.at < this.text.length) throw this.stray();
    const { rules, dice, variables } = this;
    return { expression, target, isCheck, hasDice: dice.length > 0, variables: [...variables], rules };
  }

  stray() {
    if (")]".includes(this.text[this.at])) return new FormulaError("unopened", this.at);
    const [word] = this.peek(token.WORD) ?? this.peek(token.NUMBER) ?? this.text.slice(this.at);
    return new FormulaError("unexpected", this.at, word);
  }

  /** @returns {Node} */
  sum() {
    return this.chain(token.PLUS_OR_MINUS, () => this.chain(this.tokens.timesOrDivide, () => this.signed()));
  }

  /** @param {RegExp} operators @param {() => Node} operand */
  chain(operators, operand) {
    let left = operand();
    for (let match = this.takeSpaced(operators); match; match = this.takeSpaced(operators)) {
      const right = operand();
      left = operation(OPERATORS[match[0]] ?? "×", [left, right], match.index);
      if (left.operator !== "/") continue;
      if (right.type === "number" && right.value === 0) throw new FormulaError("zero", match.index);
      left.rounding = this.rounding;
    }
    return left;
  }

  signed() {
    const sign = this.takeSpaced(token.SIGN);
    this.take(token.SPACE);
    const start = this.at;
    const hasCount = this.peek(this.tokens.variable) || !this.peek(this.tokens.sidedDie);
    let node = hasCount ? this.atom() : number(1, start);
    if (this.take(this.tokens.sidedDie)) node = this.roll(node, start, ...this.sides());
    else if (this.take(this.tokens.usualDie)) node = this.roll(node, start, "numbered", this.usualSides());
    return sign && OPERATORS[sign[0]] === "-" ? operation("negate", [node], sign.index) : node;
  }

  /** @returns {Node} */
  atom() {
    const start = this.at;
    const { variable, names } = this.tokens;
    if (this.take(variable)) {
      const typed = this.text.slice(start, this.at);
      const name = names.includes(typed) ? typed : names.filter((n) => n.toLowerCase() === typed.toLowerCase())[0];
      this.variables.add(name);
      return { type: "variable", start, name };
    }
    if (this.take(token.NUMBER)) return this.number(start);
    if (this.take(this.tokens.function)) return this.call(start);
    if (this.peek(token.OPENER)) return this.bracket()[0];
    const word = this.take(token.WORD);
    if (word) throw unknownVariable(word[0], start, names);
    const before = this.text.slice(this.start, start).trim();
    throw before ? new FormulaError("missing", start, before.slice(-1)) : this.stray();
  }

  /** @param {number} start */
  number(start) {
    return number(bounded(Number(this.text.slice(start, this.at).replaceAll(",", "")), start), start);
  }

  /** @param {number} start */
  call(start) {
    const name = /** @type {Operator} */ (this.text.slice(start, this.at).toLowerCase());
    const takesMany = name === "min" || name === "max";
    const outside = this.rounding;
    // ceil(7/2) must see 3.5, however the game rounds.
    if (!takesMany) this.rounding = "none";
    const operands = this.bracket(true);
    this.rounding = outside;
    if (takesMany !== operands.length > 1) throw new FormulaError(takesMany ? "two values" : "one value", start, name);
    return operation(name, operands, start);
  }

  bracket(commas = false) {
    const opened = this.at++;
    if (++this.depth > MAX_DEPTH) throw new FormulaError("deep", opened);
    const nodes = [this.sum()];
    while (commas && this.takeSpaced(token.COMMA)) nodes.push(this.sum());
    const closer = this.text[opened] === "(" ? ")" : "]";
    this.take(token.SPACE);
    if (this.at === this.text.length) throw new FormulaError("unclosed", opened, closer);
    if (this.text[this.at] !== closer) throw this.stray();
    this.at++;
    this.depth--;
    return nodes;
  }

  /** @param {() => Node} read */
  withoutDice(read) {
    this.take(token.SPACE);
    const [start, dice] = [this.at, this.dice.length];
    const node = read();
    if (this.dice.length > dice) throw new FormulaError("fixed", start);
    return node;
  }

  /** The sides of a die, or the number that a modifier takes. */
  setting() {
    const start = this.at;
    return this.take(token.INTEGER) ? this.number(start) : this.withoutDice(() => this.atom());
  }

  usualSides() {
    if (!this.rules.die) throw new FormulaError("no die", this.at - 1);
    return number(this.rules.die, this.at);
  }

  /** @returns {[Dice["kind"], Node]} */
  sides() {
    const start = this.at;
    const name = this.take(this.tokens.namedSides)?.[0].toLowerCase();
    if (!name) return ["numbered", this.setting()];
    if (name === "w") return ["wild", number(this.rules.die ?? 6, start)];
    const [kind, sides] = NAMED_DICE[name] ?? ["signing", Number(name.slice(1))];
    return [kind, number(sides, start)];
  }

  /** @param {Node} count @param {number} start @param {Dice["kind"]} kind @param {Node} sides */
  roll(count, start, kind, sides) {
    /** @type {Dice} */
    const dice = { type: "dice", start, kind, count, sides };
    checkLimits(dice);
    if (kind === "signing") {
      const isSound = count.type === "number" && count.value === 1 && sides.type === "number" && sides.value % 2 === 0;
      if (!isSound || this.dice.some((other) => other.kind === kind)) throw new FormulaError("sign", start);
    }
    this.dice.push(dice);
    for (let match = this.take(this.tokens.modifier); match; match = this.take(this.tokens.modifier)) {
      this.modify(dice, match);
      checkLimits(dice);
    }
    return dice;
  }

  /** @param {Dice} dice @param {RegExpExecArray} match */
  modify(dice, { groups = {}, index }) {
    const [[rule, spelling]] = Object.entries(groups).filter(([, text]) => text);
    if (rule in dice) throw new FormulaError("twice", index, spelling);
    if (dice.kind !== "numbered") throw new FormulaError("plain", index, spelling);
    const comparison = comparisonOf(groups.comparison ?? "=");
    if (rule === "explode") dice.explode = true;
    else if (rule === "successes") dice.successes = { comparison, value: this.setting() };
    else if (rule === "reroll") dice.reroll = { comparison, value: this.setting(), once: spelling.length > 1 };
    else {
      const hasNumber = [token.INTEGER, token.OPENER, this.tokens.variable].some((pattern) => this.peek(pattern));
      dice.keep = { mode: spelling.toLowerCase(), value: hasNumber ? this.setting() : number(1, index) };
    }
  }
}
