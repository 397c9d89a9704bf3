// Gives a table its controls, and each row its chance.
/** @import {Changes} from "./table-rows.js" */
/** @import {Game, Values} from "./engine/types.js" */
import { element } from "../dom.js";
import { gameSettings } from "../site.js";
import { attempt, FormulaError } from "./engine/faults.js";
import { Fraction } from "./engine/fraction.js";
import { odds } from "./engine/odds.js";
import { stepper } from "./stepper.js";
import { diceOf, otherwiseOf, rowsAt, rowsOf, variablesOf } from "./table-rows.js";

const MAX_EXTRA_DICE = 20;
const BUDGET = 200_000;
const ONE_STEP = { histogram: [{ total: 0, ways: 1n }], outOf: 1n };

/** @type {WeakMap<Element, Changes>} What each table's controls are set to. */
const equipped = new WeakMap();

/** @param {HTMLElement} table @param {HTMLElement} button */
export async function rollWithChanges(table, button) {
  (await import("./table-roll.js")).rollTable(table, { ...equipped.get(table) }, button);
}

/** @param {HTMLElement} table */
export async function equipTable(table) {
  if (equipped.has(table)) return;
  const changes = { modifier: 0, dice: 0 };
  equipped.set(table, changes);
  const game = await gameSettings();
  const variables = variablesOf(table, game);
  const [head, ...rows] = table.querySelectorAll("tr");
  head.append(element("th", { scope: "col", class: "rb-number rb-chance" }, "Chance"));
  const cells = rows.map((row) => row.appendChild(element("td", { class: "rb-number rb-chance" })));

  async function update() {
    // Most tables roll plain dice, and load nothing of the reader's numbers.
    const numbers = variables.length ? await import("./characters.js") : null;
    const values = numbers?.valuesAt(table, await numbers.loadReader(game.id), variables) ?? {};
    const chances = attempt(() => chancesOf(table, game, values, changes));
    for (const [place, cell] of cells.entries()) {
      const chance = chances instanceof FormulaError ? undefined : chances.get(rows[place]);
      cell.textContent = chance?.toPercent() ?? "–";
      cell.title = chance?.toString() ?? "";
    }
  }
  /** @param {keyof Changes} key @param {string} label @param {object} range */
  const control = (key, label, range) =>
    stepper(label, range, (value) => {
      changes[key] = value;
      update();
    }).node;

  const takesExtraDice = !/d66(?!\d)/i.test(`${table.dataset.roll} ${table.dataset.then}`);
  const extra = takesExtraDice ? [control("dice", "Extra dice", { min: 0, max: MAX_EXTRA_DICE })] : [];
  table.querySelector(".rb-actions")?.append(control("modifier", "Modifier", {}), ...extra);
  if (variables.length) (await import("./roster.js")).onRosterChange(game.id, update);
  await update();
}

/**
 * The chance that one roll lands on each row.
 * @param {HTMLElement} table @param {Game} game @param {Values} values @param {Changes} changes
 */
function chancesOf(table, game, values, changes) {
  const first = odds(diceOf(table, "roll", game, values, changes), BUDGET);
  const second = table.dataset.then ? odds(diceOf(table, "then", game, values), BUDGET) : ONE_STEP;
  if (first.histogram.length * second.histogram.length > BUDGET) throw new FormulaError("costly", 0);
  const [rows, otherwise] = [rowsOf(table), otherwiseOf(table)];
  /** @type {Map<Element | null, bigint>} */
  const ways = new Map([...rows.map(({ node }) => node), otherwise].map((node) => [node, 0n]));
  for (const a of first.histogram) {
    const inPlay = rowsAt(rows, "roll", a.total, Boolean(otherwise));
    for (const b of second.histogram) {
      const node = rowsAt(inPlay, "then", b.total, Boolean(otherwise))[0]?.node ?? otherwise;
      ways.set(node, (ways.get(node) ?? 0n) + a.ways * b.ways);
    }
  }
  return new Map([...ways].map(([node, count]) => [node, new Fraction(count, first.outOf * second.outOf)]));
}
