// The log as the reader sees it.
/** @import {Die} from "./engine/roll.js" */
/** @import {Logged, Phrase, Throw} from "./types.js" */
import { element } from "../dom.js";
import { copy } from "../links/clipboard.js";
import { gameId, siteRoot } from "../site.js";
import { button } from "./controls.js";
import { attempt, FormulaError } from "./engine/faults.js";
import { printNumber } from "./engine/print.js";
import { canReroll, reroll } from "./engine/roll.js";
import {
  addToLog,
  chatLine,
  faceNotes,
  faceText,
  formulaText,
  outcomeOf,
  readLog,
  sourceOf,
  verdictOf,
} from "./log.js";
import { diceText, setNext } from "./next-roll.js";
import { joined } from "./purpose.js";

/** @type {Record<string, string>} */
const MARKS = { Critical: "★", Fumble: "☠", Success: "✓", Failure: "✗" };

/**
 * Brings `log` up to date. Items that it has are left alone, so a screen reader hears only the new ones.
 * @param {HTMLElement} log @param {(game: string, source: string) => unknown} showOdds
 */
export function updateLog(log, showOdds) {
  const shown = new Map([...log.children].map((node) => [node.getAttribute("data-id"), node]));
  for (const item of readLog().reverse()) {
    const node = shown.get(item.id) ?? log.insertBefore(itemView(item, showOdds), log.firstChild);
    node.toggleAttribute("data-replaced", Boolean(item.replaced));
    shown.delete(item.id);
  }
  for (const gone of shown.values()) gone.remove();
}

/** @param {Logged} item @param {(game: string, source: string) => unknown} showOdds */
function itemView(item, showOdds) {
  const [result, ...details] = item.result ?? [];
  const [{ roll }] = item.throws;
  const verdict = verdictOf(item);
  const actions = [
    copyButton(item),
    !result && roll.formula.hasDice ? button("Odds", () => showOdds(item.game, sourceOf(roll))) : null,
    ...(result ? [] : item.throws.flatMap((thrown) => ruleButtons(item, thrown))),
  ];
  return element(
    "div",
    // A preview's formulas follow this page's game, so another game's links only open.
    { class: `rb-roll${result ? " rb-roll-table" : ""}`, "data-id": item.id, "data-no-preview": item.game !== gameId },
    item.title && element("p", { class: "rb-roll-title" }, item.title),
    result && element("p", { class: "rb-roll-result" }, ...result.map(phraseView)),
    ...details.map((line) => element("p", {}, ...line.map(phraseView))),
    verdict && element("p", { class: "rb-roll-result" }, verdict),
    ...item.throws.map(throwView),
    element("div", { class: "rb-actions" }, ...actions),
  );
}

/** @param {Phrase} phrase */
function phraseView(phrase) {
  if (typeof phrase === "string") return phrase;
  return element("a", { class: "rb-link", href: siteRoot.href + phrase.address }, phrase.text);
}

/** @param {Throw} thrown */
function throwView(thrown) {
  const { dice, total } = thrown.roll;
  const outcome = outcomeOf(thrown.roll);
  const mark = element("span", { "aria-hidden": "true" }, `${MARKS[outcome]} `);
  return element(
    "div",
    { class: "rb-throw", "data-outcome": outcome.toLowerCase() || null },
    element(
      "span",
      { class: "rb-throw-formula" },
      thrown.label && element("b", {}, `${thrown.label} `),
      `${formulaText(thrown)} `,
    ),
    element("span", { class: "rb-faces" }, ...dice.flatMap((die) => [faceView(die), " "])),
    element(
      "span",
      { class: "rb-throw-total" },
      element("span", { class: "rb-unseen" }, "= "),
      element("b", {}, printNumber(total)),
      " ",
    ),
    outcome && element("strong", { class: "rb-outcome" }, mark, outcome),
  );
}

/** @param {Die} die */
function faceView(die) {
  const notes = faceNotes(die).join(" ");
  const attributes = { class: "rb-face", "data-notes": notes || null, title: `d${die.sides} ${notes}`.trim() };
  return element("span", attributes, faceText(die), notes && element("span", { class: "rb-unseen" }, ` ${notes}`));
}

/** @param {Logged} item */
const copyButton = (item) => button("Copy", () => copy(chatLine(item), "Copied"));

/** What the game's rules let the reader do with this roll. @param {Logged} item @param {Throw} thrown */
function ruleButtons(item, thrown) {
  const { roll, label } = thrown;
  const resource = roll.formula.rules.resource?.name;
  /** @type {HTMLElement[]} */
  const buttons = [];
  if (canReroll(roll)) {
    const again = () => {
      const rolled = attempt(() => reroll(roll));
      if (rolled instanceof FormulaError || readLog().find(({ id }) => id === item.id)?.replaced) return;
      const throws = item.throws.map((other) => (other === thrown ? { ...thrown, roll: rolled } : other));
      /** @type {HTMLElement} */ (buttons[0].closest("[role=log]")).focus();
      addToLog({ ...item, title: joined(item.title, `${resource} reroll`), throws }, item.id);
    };
    buttons.push(button(`Reroll ${label ? `${label.toLowerCase()} ` : ""}(${resource})`, again));
  }
  if (roll.bonusDice && label !== "Reactor") {
    buttons.push(button(`${diceText(roll.bonusDice)} to damage`, () => setNext({ bonus: roll.bonusDice })));
  }
  for (const node of buttons) node.classList.add("rb-roll-rule");
  return buttons;
}
