// The tray's form: a formula, what it is rolled against, additions, and the odds.
/** @import {Formula} from "./engine/types.js" */
/** @import {Settings} from "./types.js" */
import { element } from "../dom.js";
import { countOdds } from "./chances.js";
import { loadReader } from "./characters.js";
import { button, field } from "./controls.js";
import { attempt, FormulaError } from "./engine/faults.js";
import { roll } from "./engine/roll.js";
import { next, onNextChange, setNext, takeNext, withNext } from "./next-roll.js";
import { oddsView } from "./odds-view.js";
import { showFault, showRoll } from "./panel.js";
import { joined } from "./purpose.js";
import { readTyped, rollFormula } from "./rolling.js";
import { onRosterChange } from "./roster.js";
import { stepper } from "./stepper.js";

const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100];
const CHECK = /^\s*check\s+/i;
const CONTEXT = 24;

/** @param {string} placeholder */
const formulaInput = (placeholder) =>
  element("input", {
    class: "rb-input",
    placeholder,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": "_dice-odds",
  });

export class DicePane {
  source = formulaInput("2d6+3 >= 8");
  against = formulaInput("12, or 2d6+4");
  check = element("input", { type: "checkbox", oninput: () => this.setCheck() });
  odds = element("div", { id: "_dice-odds", class: "rb-odds", "aria-live": "polite" });
  turn = 0;

  /** @param {Settings} game */
  constructor(game) {
    this.game = game;
    const { check, resource } = game.dice;
    this.submit = element("button", { class: "rb-button rb-primary" }, "Roll");
    const dice = COMMON_DICE.map((sides) => button(`d${sides}`, () => this.addDie(sides)));
    this.node = element(
      "form",
      { novalidate: true, oninput: () => this.update(), onsubmit: (event) => this.roll(event) },
      element("div", { class: "rb-tray-row" }, field("Formula", this.source), this.submit),
      element("div", { class: "rb-tray-dice", role: "group", "aria-label": "Add a die" }, ...dice),
      element(
        "div",
        { class: "rb-tray-row" },
        field("Against a target or an opposing roll", this.against),
        check && element("label", { class: "rb-tick" }, this.check, "Check"),
      ),
      element(
        "div",
        { class: "rb-tray-next", role: "group", "aria-label": "Add to the next roll" },
        addition("modifier", "Modifier", {}),
        addition("dice", "Extra dice", { min: -20, max: 20 }),
        resource?.adds_dice ? addition("spend", resource.name, { min: 0, max: 20 }) : null,
      ),
      this.odds,
    );
    onNextChange(() => this.update());
    onRosterChange(game.id, () => this.update());
  }

  /** @param {string} source */
  fill(source) {
    this.source.value = source;
    this.update();
  }

  setCheck() {
    this.fill((this.check.checked ? "check " : "") + this.source.value.replace(CHECK, ""));
  }

  /** @param {number} sides */
  addDie(sides) {
    const text = this.source.value;
    const same = new RegExp(`(?<=^|[\\s+])(\\d*)d${sides}(?=$|[\\s+-])`, "i");
    const joint = /^\s*(check\s+)?$|[-+]\s*$/i.test(text) ? "" : "+";
    this.fill(
      same.test(text)
        ? text.replace(same, (_, count) => `${Number(count || 1) + 1}d${sides}`)
        : text.replace(/(\s*[<>=≥≤][^d]*)?$/, `${joint}1d${sides}$1`),
    );
  }

  /** The formulas as typed. On a fault, shows it and gives null. */
  async read() {
    const reader = await loadReader(this.game.id);
    this.source.ariaInvalid = this.against.ariaInvalid = null;
    const formula = readTyped(this.source.value, reader);
    if (formula instanceof FormulaError) return this.pointAt(formula, this.source);
    if (!this.against.value.trim()) return { formula };
    const other = readTyped(this.against.value, reader, formula.isCheck);
    if (other instanceof FormulaError) return this.pointAt(other, this.against);
    if (other.hasDice) return { formula: { ...formula, target: null }, against: { ...other, target: null } };
    /** @type {Formula["target"]} */
    const target = { comparison: formula.target?.comparison ?? ">=", value: other.expression };
    return { formula: { ...formula, target } };
  }

  /** @param {FormulaError} fault @param {HTMLInputElement} input */
  pointAt({ offset, message }, input) {
    const text = input.value;
    const before = (offset > CONTEXT ? "…" : "") + text.slice(Math.max(0, offset - CONTEXT), offset);
    const [culprit] = /^(?:\w{1,24}|.?)/u.exec(text.slice(offset)) ?? [""];
    const after = text.slice(offset + culprit.length, offset + CONTEXT);
    const place = element("code", {}, before, element("mark", {}, culprit || "\u00a0"), after);
    input.ariaInvalid = "true";
    this.odds.replaceChildren(element("p", { class: "rb-fault" }, text.trim() && place, " ", message));
    return null;
  }

  async update() {
    const turn = ++this.turn;
    const { value } = this.source;
    this.check.checked = CHECK.test(value);
    if (!value.replace(CHECK, "").trim()) {
      this.source.ariaInvalid = null;
      return this.odds.replaceChildren(element("p", { class: "rb-hint" }, "Type a formula to see its odds."));
    }
    const typed = await this.read();
    if (!typed) return;
    const formula = attempt(() => withNext(typed.formula));
    const summary = formula instanceof FormulaError ? formula.message : await countOdds(formula, typed.against);
    if (turn !== this.turn) return;
    if (typeof summary === "string") this.odds.replaceChildren(element("p", { class: "rb-hint" }, summary));
    else this.odds.replaceChildren(...oddsView(summary, typed.formula.target));
  }

  /** @param {Event} event */
  async roll(event) {
    event.preventDefault();
    const typed = await this.read();
    if (!typed) return;
    const { formula, against } = typed;
    const game = this.game.id;
    if (!against) return rollFormula(formula, this.source.value.trim(), game, "", this.submit);
    const throws = attempt(() => [
      { label: "Actor", written: this.source.value.trim(), roll: roll(withNext(formula)) },
      { label: "Reactor", written: this.against.value.trim(), roll: roll(against) },
    ]);
    if (throws instanceof FormulaError) return showFault(throws, game, this.submit);
    return showRoll({ game, title: joined("Opposed", takeNext(formula)), throws, opposed: true }, this.submit);
  }
}

/** @param {keyof typeof next} key @param {string} label @param {{min?: number, max?: number}} range */
function addition(key, label, range) {
  const control = stepper(label, { ...range, value: next[key] }, (value) => setNext({ [key]: value }));
  onNextChange(() => control.set(next[key]));
  return control.node;
}
