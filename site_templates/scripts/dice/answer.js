// Lets the search box take a roll.
import { countOdds, meanText, rangeText } from "./chances.js";
import { loadReader } from "./characters.js";
import { attempt, FormulaError } from "./engine/faults.js";
import { sourceOf } from "./log.js";
import { withNext } from "./next-roll.js";
import { trayGame } from "./panel.js";
import { readTyped, rollFormula } from "./rolling.js";

// Without a digit, "dw" and "dint" are the starts of words.
const LIKE_DICE = /[\d)]d|d[\d%(]/i;

/**
 * For a broken roll, `detail` is the fault, and `roll` opens the tray, which points at it.
 * @param {string} text
 * @returns {Promise<{title: string, detail: string, roll: () => Promise<unknown>} | null>} null unless it is a roll
 */
export async function diceAnswer(text) {
  if (!LIKE_DICE.test(text)) return null;
  const reader = await loadReader(await trayGame());
  const formula = readTyped(text, reader);
  if (formula instanceof FormulaError) {
    const isWords =
      formula.kind === "unexpected" ||
      !LIKE_DICE.test(text.slice(0, formula.kind === "unknown" ? formula.offset : undefined));
    const roll = async () => (await import("./tray.js")).openTray("dice", text);
    return isWords ? null : { title: text.trim(), detail: formula.message, roll };
  }
  if (!formula.hasDice) return null;
  const adjusted = attempt(() => withNext(formula));
  const summary = adjusted instanceof FormulaError ? adjusted.message : await countOdds(adjusted);
  const chance = typeof summary !== "string" && summary.chances.success;
  const detail =
    typeof summary === "string"
      ? summary
      : `${chance ? `${chance.percent} to succeed · ` : ""}${rangeText(summary)}, mean ${meanText(summary)}`;
  return {
    title: sourceOf({ formula }),
    detail,
    roll: () => rollFormula(formula, text.trim(), reader.game.id, ""),
  };
}
