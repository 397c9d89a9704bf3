// Reads a table in the page: its dice, and the row that a total leads to.
/** @import {Game, Values} from "./engine/types.js" */
import { adjust } from "./engine/adjust.js";
import { parse } from "./engine/parse.js";
import { substitute } from "./engine/substitute.js";

/**
 * @typedef {"roll" | "then"} Step
 * @typedef {{node: HTMLTableRowElement} & Record<Step, [low: number | null, high: number | null][]>} Row
 * @typedef {{modifier?: number, dice?: number}} Changes
 */

/** The variables in a table's dice. @param {HTMLElement} table @param {Game} game */
export const variablesOf = ({ dataset }, game) =>
  [dataset.roll, dataset.then].flatMap((source) => (source ? parse(source, game).variables : []));

/** @param {HTMLElement} table @param {Step} step @param {Game} game @param {Values} values @param {Changes} changes */
export function diceOf(table, step, game, values, changes = {}) {
  const filled = substitute(parse(table.dataset[step] ?? "", game), values);
  // Extra dice are the table's own, not the game's usual ones.
  return { ...adjust({ ...filled, rules: { ...filled.rules, die: undefined } }, changes), rules: filled.rules };
}

/** The rows that dice can lead to. @param {HTMLElement} table @returns {Row[]} */
export function rowsOf(table) {
  const nodes = /** @type {NodeListOf<HTMLTableRowElement>} */ (table.querySelectorAll("tr[data-roll]"));
  const spans = (text = "[[null,null]]") => JSON.parse(text);
  // biome-ignore lint/suspicious/noThenProperty: the pack format's name for a second step, and never a function
  return [...nodes].map((node) => ({ node, roll: spans(node.dataset.roll), then: spans(node.dataset.then) }));
}

/** @param {HTMLElement} table */
export const otherwiseOf = (table) =>
  /** @type {HTMLTableRowElement | null} */ (table.querySelector("tr[data-otherwise]"));

/**
 * The rows that hold a total. One that a modifier takes off the table goes to the nearest rows.
 * @param {Row[]} rows @param {Step} step @param {number} total @param {boolean} hasOtherwise
 */
export function rowsAt(rows, step, total, hasOtherwise) {
  const distances = rows.map((row) =>
    Math.min(...row[step].map(([low, high]) => Math.max(0, (low ?? total) - total, total - (high ?? total)))),
  );
  const least = hasOtherwise ? 0 : Math.min(...distances);
  return rows.filter((_, place) => distances[place] === least);
}
