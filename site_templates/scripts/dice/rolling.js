// Rolls a formula in the page, or one that the reader typed.
/** @import {Formula} from "./engine/types.js" */
/** @import {Reader} from "./types.js" */
import { formulaOn, loadReader, pageEntry, valuesAt } from "./characters.js";
import { attempt, FormulaError } from "./engine/faults.js";
import { parse } from "./engine/parse.js";
import { roll } from "./engine/roll.js";
import { substitute } from "./engine/substitute.js";
import { takeNext, withNext } from "./next-roll.js";
import { showFault, showRoll } from "./panel.js";
import { joined, purposeOf } from "./purpose.js";

/** @param {HTMLElement} button */
export async function rollButton(button) {
  const reader = await loadReader();
  const formula = formulaOn(button, reader.game);
  const values = valuesAt(button, reader, formula.variables);
  const missing = formula.variables.find((name) => !(name in values));
  if (missing) return showFault({ message: whyMissing(missing, button, reader) }, reader.game.id, button);
  const filled = attempt(() => substitute(formula, values));
  if (filled instanceof FormulaError) return showFault(filled, reader.game.id, button);
  return rollFormula(filled, button.dataset.formula ?? "", reader.game.id, purposeOf(button), button);
}

/** @param {string} name @param {Element} button @param {Reader} reader */
function whyMissing(name, button, { game }) {
  const { label } = game.variables[name];
  const owners = game.kinds.filter((kind) => kind.variables.includes(name));
  const owner = owners.map((kind) => button.closest(`[data-entry^="${kind.id}/"]`)).find(Boolean);
  return owner
    ? `${owner.getAttribute("data-name")} has no ${label}.`
    : `${label} has no value yet. Set it under Character.`;
}

/**
 * @param {Formula} formula with its variables filled in
 * @param {string} written @param {string} game @param {string} title
 * @param {Element} [origin] What the reader pressed, which must stay in sight.
 */
export function rollFormula(formula, written, game, title, origin) {
  const rolled = attempt(() => roll(formula.hasDice ? withNext(formula) : formula));
  if (rolled instanceof FormulaError) return showFault(rolled, game, origin);
  const added = formula.hasDice ? takeNext(formula) : "";
  return showRoll({ game, title: joined(title, added), throws: [{ label: "", written, roll: rolled }] }, origin);
}

/** What the reader typed, with their numbers in it, or its fault. @param {string} text @param {Reader} reader */
export function readTyped(text, reader, check = false) {
  return attempt(() => {
    const formula = parse(text, reader.game, { anyCase: true, check });
    // The page lends its entry's level, but an enemy's page does not lend the enemy's numbers.
    const place = pageEntry?.hasAttribute("data-values") ? null : pageEntry;
    return substitute(formula, valuesAt(place, reader, formula.variables));
  });
}
