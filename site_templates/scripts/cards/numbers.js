// Works out a card's formulas and draws its tick boxes.
/** @import {Character, Reader} from "../dice/types.js" */
import { formulaOn, loadReader, numbersOn, showWorked, valuesAt } from "../dice/characters.js";
import { attempt, FormulaError } from "../dice/engine/faults.js";
import { parse } from "../dice/engine/parse.js";
import { fixedValue, substitute } from "../dice/engine/substitute.js";
import { characterFrom } from "../dice/roster.js";
import { element } from "../dom.js";
import { gameId } from "../site.js";

const MOST_BOXES = 30;

/**
 * With no character, only an entry's own numbers are used: a default would mislead on paper.
 * @param {Character} [character] @returns {Promise<(card: HTMLElement) => HTMLElement>} what fills in a card
 */
export async function numbersOf(character) {
  const reader = { ...(await loadReader(gameId, character ?? characterFrom())), linked: {} };
  return (card) => {
    for (const node of card.querySelectorAll("[data-formula]")) {
      const fixed = fixedAt(node);
      if (character || formulaOn(node, reader.game).variables.every((name) => name in fixed)) showWorked(node, reader);
      node.removeAttribute("data-formula"); // or the site's dice would change it after it is fitted
    }
    const held = character?.entries[card.dataset.entry ?? ""];
    const names = [...new Set([...Object.keys(held?.levels ?? {}), ...Object.keys(numbersOn(card, "data-levels"))])];
    const values = held
      ? valuesAt(
          card,
          reader,
          names.filter((name) => Object.hasOwn(reader.game.variables, name)),
        )
      : {};
    if (held) {
      const levels = names.flatMap((name) => (Object.hasOwn(values, name) ? `${name} ${values[name]}` : []));
      card.querySelector(".rb-card-owner")?.append([character.name, ...levels].join(" · "));
    }
    card.querySelector(".rb-card-owner:empty")?.remove();
    for (const row of card.querySelectorAll(".rb-card-ticks")) {
      const boxes = boxesIn(row, reader, Boolean(held));
      const ticked = values[row.getAttribute("data-fills") ?? ""];
      if (boxes < 1 || boxes > MOST_BOXES) row.remove();
      else row.append(...Array.from({ length: boxes }, (_, at) => element("i", { "data-ticked": at < ticked })));
    }
    return card;
  };
}

/** The numbers that the entries around `node` fix. @param {Element | null} node @returns {Record<string, number>} */
const fixedAt = (node) => (node ? { ...fixedAt(node.parentElement), ...numbersOn(node, "data-values") } : {});

/** Uses that grow with a level count at the highest, unless a character has the entry. @param {Element} row @param {Reader} reader @param {boolean} isHeld */
function boxesIn(row, reader, isHeld) {
  const count = attempt(() => {
    const formula = parse(row.getAttribute("data-count") ?? "", reader.game);
    const highest = { ...numbersOn(row.closest("[data-entry]"), "data-levels"), ...fixedAt(row) };
    const values = isHeld ? valuesAt(row, reader, formula.variables) : highest;
    return formula.hasDice ? 0 : Math.floor(fixedValue(substitute(formula, values)));
  });
  return count instanceof FormulaError ? 0 : count;
}
