// The search box at work: runs what is typed, shows the results, and acts on keys.
/** @import {Catalog} from "./catalog.js" */
/** @import {Findings} from "./engine.js" */
/** @import {Box} from "./start.js" */
import { element, icon } from "../dom.js";
import { allGames, gameId } from "../site.js";
import { loadCatalogs } from "./catalog.js";
import { search } from "./engine.js";
import { ResultList } from "./list.js";
import { hitRows, row } from "./rows.js";

/**
 * @typedef {object} Answer All that is known so far about one query.
 * @property {string} typed
 * @property {Findings} findings
 * @property {{title: string, detail: string, roll: () => unknown} | null} [dice] Missing until the dice have answered.
 * @property {string} [notice]
 * @property {boolean} [shown]
 */

const FIRST_ROWS = 8;
const MORE_ROWS = 40;
const MAY_BE_ROLL = /[\d)]d|d[\d%(]/i; // as LIKE_DICE in dice/answer.js, which other queries do not load

export class SearchBox {
  everyGame = !gameId;
  limit = FIRST_ROWS;
  /** @type {boolean | undefined} */
  hasOtherGames;
  /** @type {Answer | undefined} */
  answer;

  /** @param {Box} box */
  constructor(box) {
    this.box = box;
    this.list = new ResultList(box.input);
    this.scope = element(
      "button",
      { type: "button", class: "rb-button", "aria-pressed": "false", "aria-keyshortcuts": "Control+K", hidden: true },
      "All games",
      element("kbd", { "aria-hidden": "true" }, "Ctrl K"),
    );
    box.dialog.append(element("div", { class: "rb-search-bar" }, box.status, this.scope), this.list.node);
    box.onKey = () => this.actOnKeys();
    box.input.addEventListener("input", () => this.restart());
    this.scope.onclick = () => this.switchScope();
    this.list.node.onclick = ({ target, ctrlKey, metaKey }) => {
      if (/** @type {Element} */ (target).closest("a") && !ctrlKey && !metaKey) box.dialog.close();
    };
    this.restart();
  }

  restart() {
    this.limit = FIRST_ROWS;
    this.list.rewind();
    this.run();
  }

  switchScope() {
    this.everyGame = !gameId || !this.everyGame;
    this.scope.ariaPressed = String(this.everyGame);
    this.box.input.focus();
    this.restart();
  }

  async run() {
    const typed = this.box.input.value;
    /** @type {Answer} */
    const answer = { typed, findings: { hits: [], more: false, done: false, sure: false } };
    this.answer = answer;
    this.list.node.ariaBusy = "true";
    await Promise.all([this.askDice(answer), this.askCatalogs(answer)]);
    if (answer !== this.answer) return;
    this.show(answer);
    this.list.node.ariaBusy = "false";
  }

  /** @param {Answer} answer */
  async askDice(answer) {
    const ask = async () => (await import("../dice/answer.js")).diceAnswer(answer.typed);
    answer.dice = MAY_BE_ROLL.test(answer.typed) ? await ask().catch(() => null) : null;
    if (answer.dice) this.show(answer);
  }

  /** @param {Answer} answer */
  async askCatalogs(answer) {
    try {
      const { catalogs, missing } = await loadCatalogs(this.everyGame ? "" : gameId);
      if (missing.length) answer.notice = `Could not load ${missing.join(", ")}.`;
      else if (!answer.typed.trim()) answer.notice = hint(catalogs[0]);
      for await (const findings of search(answer.typed, catalogs, this.limit, gameId)) {
        if (answer !== this.answer) return;
        answer.findings = findings;
        const bare = findings.hits.filter(({ catalog }) => !catalog.stats);
        if (!findings.done || bare.length || answer.dice === undefined) this.show(answer);
        await Promise.all(bare.map(({ catalog }) => catalog.loadStats()));
      }
      for (const catalog of catalogs) catalog.loadText().catch(() => {}); // a search that needs it will say so
    } catch (error) {
      console.warn(error);
      answer.findings = { ...answer.findings, done: true, sure: true };
      answer.notice = "Some of the search data could not be loaded. Check your connection.";
    }
  }

  async offerOtherGames() {
    this.hasOtherGames = false;
    this.hasOtherGames = Boolean(gameId) && (await allGames().catch(() => [])).length > 1;
    this.scope.hidden = !this.hasOtherGames;
    if (this.hasOtherGames && this.answer?.shown) this.show(this.answer);
  }

  /** @param {Answer} answer */
  show(answer) {
    if (answer !== this.answer) return;
    const { dialog, status } = this.box;
    const { typed, dice } = answer;
    const findings = dice ? mentioning(answer.findings, typed.trim()) : answer.findings;
    const rows = hitRows(findings, this.everyGame);
    if (dice) {
      const onclick = () => {
        dialog.close();
        dice.roll();
      };
      const title = [element("b", {}, dice.title), " ", element("em", {}, "Roll")];
      rows.unshift(row({ onclick }, icon("dice-multiple"), title, [dice.detail]));
    }
    const message = answer.notice ?? summary(findings, rows.length);
    if (status.textContent !== message) status.textContent = message;
    this.list.show(findings.done && typed.trim() ? [...rows, ...this.furtherRows(findings, rows.length)] : rows);
    answer.shown = true;
    if (this.hasOtherGames === undefined) this.offerOtherGames();
    this.actOnKeys();
  }

  /**
   * @param {Findings} findings
   * @param {number} count of the rows above
   */
  furtherRows({ more, filter }, count) {
    const showMore = () => {
      this.list.active = count;
      this.limit += MORE_ROWS;
      this.run();
    };
    const list = count && filter?.lists.length === 1 && filter.lists[0];
    const canWiden = this.hasOtherGames && !this.everyGame;
    return [
      more && row({ onclick: showMore }, icon("chevron-down"), ["More results"]),
      list && row({ href: list.url }, icon("format-list-bulleted"), [`Open in the list of ${list.label}`]),
      canWiden && row({ onclick: () => this.switchScope() }, icon("bookshelf"), ["Search all games"]),
    ].filter((one) => one instanceof HTMLElement);
  }

  /** A key waits for rows that answer what was typed. Enter on the first also waits until nothing can outrank it. */
  actOnKeys() {
    const { keys, dialog } = this.box;
    while (dialog.open && keys.length && this.answer) {
      const { shown, dice, findings } = this.answer;
      const isSettled = dice || (dice === null && findings.sure);
      const isChoosing = this.list.rows.length > 1 && (keys[0] !== "Enter" || this.list.active > 0);
      if (keys[0] !== "Scope" && !(shown && (isSettled || isChoosing))) return;
      const key = keys.shift();
      if (key === "Scope") this.switchScope();
      else if (key === "Enter") this.list.rows[this.list.active]?.click();
      else this.list.move(key === "ArrowUp" ? -1 : 1);
    }
  }
}

/**
 * Under a roll, only what is named so or holds that very formula belongs.
 * @param {Findings} findings
 * @param {string} formula
 */
function mentioning(findings, formula) {
  const hits = findings.hits.filter((hit) => hit.label !== undefined || hit.catalog.text(hit.item).includes(formula));
  return { ...findings, hits, more: findings.more && hits.length === findings.hits.length, respelt: "" };
}

/** @param {Catalog} [catalog] */
function hint(catalog) {
  const example = catalog?.data.example;
  return `Type a name, any words, ${example ? `a filter such as “${example}”, ` : ""}or a roll such as 2d6+3.`;
}

/**
 * @param {Findings} findings
 * @param {number} count
 */
function summary({ done, more, total, respelt, filter }, count) {
  if (!done) return "Searching…";
  if (!count) return `No results. ${filter?.problem ?? ""}`.trim();
  const known = total || count;
  const results = more && !total ? `The best ${count} results` : `${known} result${known > 1 ? "s" : ""}`;
  return respelt ? `${results} for “${respelt}”` : results;
}
