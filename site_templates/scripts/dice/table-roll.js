// Rolls a table: its row, the dice within the row, the tables that the row names, and any further rolls.
/** @import {Formula} from "./engine/types.js" */
/** @import {Changes, Step} from "./table-rows.js" */
/** @import {Phrase, Reader, Throw} from "./types.js" */
import { fetchEntry } from "../fragments.js";
import { gameUrl, siteRoot } from "../site.js";
import { formulaOn, loadReader, valuesAt } from "./characters.js";
import { attempt, FormulaError } from "./engine/faults.js";
import { parse } from "./engine/parse.js";
import { print, printNumber } from "./engine/print.js";
import { roll } from "./engine/roll.js";
import { substitute } from "./engine/substitute.js";
import { takeNext, withNext } from "./next-roll.js";
import { showFault, showRoll } from "./panel.js";
import { joined, purposeOf } from "./purpose.js";
import { diceOf, otherwiseOf, rowsAt, rowsOf, variablesOf } from "./table-rows.js";

const MAX_DEPTH = 8;
const MAX_ROWS = 30;

/** @param {HTMLElement} table @param {Changes} changes @param {Element} origin */
export async function rollTable(table, changes, origin) {
  const reader = await loadReader();
  const session = new Session(reader);
  try {
    const plain = session.dice(table, "roll", changes);
    const dice = withNext(plain, false);
    const result = await session.table(table, dice, "", 0);
    for (const row of table.querySelectorAll("tr")) row.ariaCurrent = session.rows.includes(row) ? "true" : null;
    const title = joined(purposeOf(table), takeNext(plain, false));
    await showRoll(
      { game: reader.game.id, title, throws: session.throws, result: [result, ...session.details] },
      origin,
    );
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    await showFault(error, reader.game.id, origin);
  }
}

/** All that one tap rolls. */
class Session {
  /** @type {Throw[]} */ throws = [];
  /** @type {(Element | null)[]} */ rows = [];
  /** @type {Phrase[][]} */ details = [];

  /** @param {Reader} reader */
  constructor(reader) {
    this.reader = reader;
  }

  /** @param {HTMLElement} table @param {Step} step @param {Changes} [changes] */
  dice(table, step, changes) {
    const { game } = this.reader;
    return diceOf(table, step, game, valuesAt(table, this.reader, variablesOf(table, game)), changes);
  }

  /** @param {Formula} formula @param {string} label @param {string} [written] */
  roll(formula, label, written = "") {
    const rolled = roll(formula);
    this.throws.push({ label, written, roll: rolled });
    return rolled;
  }

  /** @param {HTMLElement} table @param {Formula} dice @param {string} name @param {number} depth */
  async table(table, dice, name, depth) {
    /** @type {Phrase[]} */
    const result = [];
    let [label, hadDoubles] = [name, false];
    while (true) {
      const first = this.roll(dice, label, table.dataset.roll);
      const row = this.rowAt(table, first.total);
      this.rows.push(row);
      result.push(...(row ? await this.row(row, depth) : ["Nothing"]));
      const isDoubles = table.dataset.again === "doubles" && first.doubles;
      hadDoubles ||= isDoubles;
      if (!isDoubles && (hadDoubles || !this.rollsAgain(row))) return result;
      if (this.rows.length >= MAX_ROWS) return [...result, " (stopped here)"];
      label = isDoubles ? "Doubles, so again" : "Again";
      result.push(" and ");
    }
  }

  /** @param {HTMLElement} table @param {number} total */
  rowAt(table, total) {
    const otherwise = otherwiseOf(table);
    let rows = rowsAt(rowsOf(table), "roll", total, Boolean(otherwise));
    if (table.dataset.then && rows.length) {
      const second = this.roll(this.dice(table, "then"), "Then", table.dataset.then);
      rows = rowsAt(rows, "then", second.total, Boolean(otherwise));
    }
    return rows.at(0)?.node ?? otherwise;
  }

  /** @param {HTMLElement | null} row */
  rollsAgain(row) {
    const percent = row?.dataset.again;
    return percent && this.roll(substitute(parse(`d100 <= ${percent}`, {})), "Roll again?").success;
  }

  /** The row's result. Its other columns become details. @param {HTMLTableRowElement} row @param {number} depth */
  async row(row, depth) {
    const [first, ...others] = /** @type {NodeListOf<HTMLTableCellElement>} */ (
      row.querySelectorAll(":scope > td:not(.rb-chance)")
    );
    const result = await this.words(first, depth);
    for (const cell of others) {
      const heading = row.closest("table")?.rows[0].cells[cell.cellIndex].textContent;
      const words = await this.words(cell, depth);
      if (words.join("") !== "–") this.details.push([heading ? `${heading}: ` : "", ...words]);
    }
    if (typeof result.at(-1) === "string") result.push(String(result.pop()).trimEnd());
    return result;
  }

  /** @param {Node} node @param {number} depth @returns {Promise<Phrase[]>} */
  async words(node, depth) {
    if (!(node instanceof HTMLElement)) return [node.textContent ?? ""];
    if (node.matches(".rb-again")) return [];
    if (node.dataset.formula) return [this.amount(node)];
    if (node instanceof HTMLAnchorElement && node.href.startsWith(siteRoot.href)) return this.link(node, depth);
    const phrases = [];
    for (const child of node.childNodes) phrases.push(...(await this.words(child, depth)));
    return phrases;
  }

  /** A check in a row is for a player to make later, so it stays a formula. @param {HTMLElement} node */
  amount(node) {
    const written = node.dataset.formula ?? "";
    const formula = formulaOn(node, this.reader.game);
    const filled = attempt(() => substitute(formula, valuesAt(node, this.reader, formula.variables)));
    if (filled instanceof FormulaError) return written;
    return filled.isCheck || filled.target || !filled.hasDice
      ? print(filled)
      : printNumber(this.roll(filled, "", written).total);
  }

  /** @param {HTMLAnchorElement} node @param {number} depth @returns {Promise<Phrase[]>} */
  async link(node, depth) {
    const link = { text: node.textContent, address: node.href.slice(siteRoot.href.length) };
    const [url, tables] = [new URL(node.href), gameUrl("tables/", this.reader.game.id).pathname];
    if (!url.pathname.startsWith(tables) || url.pathname === tables || node.matches(".rb-term")) return [link];
    const entry = await fetchEntry(url).catch(() => null);
    if (!entry) return [link, " (could not be loaded)"];
    const table = entry.querySelector(".rb-table[data-roll]");
    if (!(table instanceof HTMLElement)) return [link];
    if (depth >= MAX_DEPTH || this.rows.length >= MAX_ROWS) return [link, " (stopped here)"];
    const result = await this.table(table, this.dice(table, "roll"), entry.dataset.name ?? "", depth + 1);
    return node.closest("td")?.textContent.trim() === link.text ? result : [link, " (", ...result, ")"];
  }
}
