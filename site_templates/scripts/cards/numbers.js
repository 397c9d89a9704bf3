// Works out a card's formulas and draws its tick boxes.
/** @import {Game, Values} from "../dice/engine/types.js" */
import { FormulaError } from "../dice/engine/faults.js";
import { parse } from "../dice/engine/parse.js";
import { print } from "../dice/engine/print.js";
import { fixedValue, substitute } from "../dice/engine/substitute.js";
import { element } from "../dom.js";

const MOST_BOXES = 30;

/**
 * A character as cards need it.
 * @typedef {{name: string, values: Values, levels: Record<string, Values>}} Numbers
 */

/** @param {HTMLElement} card @param {Game} game @param {Numbers} [numbers] */
export function fillIn(card, game, numbers) {
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll("[data-written]"))) {
    const formula = workOut(node.dataset.written ?? "", game, valuesAt(node, numbers));
    if (formula)
      node.replaceChildren(print(formula), " ", element("span", { class: "rb-card-written" }, `[${node.textContent}]`));
  }
  const values = valuesAt(card, numbers);
  const maxima = JSON.parse(card.dataset.levels ?? "{}");
  for (const row of /** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll(".rb-card-ticks"))) {
    const { count = "", level = "" } = row.dataset;
    // With no character there is a box for each use at the highest level.
    const formula = workOut(`(${count})`, game, { ...maxima, ...values }, true);
    const boxes = formula && !formula.hasDice ? Math.floor(fixedValue(formula)) : 0;
    if (boxes < 1 || boxes > MOST_BOXES) row.remove();
    else row.append(...Array.from({ length: boxes }, (_, at) => element("i", { "data-ticked": at < values[level] })));
  }
  return card;
}

/** The character's numbers, under those that the entries around `node` fix. @param {Element} node @param {Numbers} [numbers] @returns {Values} */
function valuesAt(node, numbers) {
  const scope = /** @type {HTMLElement | null} */ (node.closest("[data-entry]"));
  if (!scope) return numbers?.values ?? {};
  const outer = scope.parentElement ? valuesAt(scope.parentElement, numbers) : numbers?.values;
  return { ...outer, ...numbers?.levels[scope.dataset.entry ?? ""], ...JSON.parse(scope.dataset.values ?? "{}") };
}

/** The formula with its numbers in, unless one is unknown. @param {string} source @param {Game} game @param {Values} values */
function workOut(source, game, values, evenIfConstant = false) {
  try {
    const formula = parse(source, game);
    return formula.variables.length || evenIfConstant ? substitute(formula, values) : undefined;
  } catch (error) {
    if (error instanceof FormulaError) return undefined;
    throw error;
  }
}
