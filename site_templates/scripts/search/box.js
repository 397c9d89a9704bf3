// The search box at work: runs what is typed, shows the results, and acts on keys.
/** @import {Catalog} from "./catalog.js" */
/** @import {Findings} from "./engine.js" */
/** @import {Box} from "./start.js" */
import { element, icon } from "../dom.js";
import { allGames, gameId } from "../site.js";
import { loadCatalog } from "./catalog.js";
import { search } from "./engine.js";
import { hitRows, row } from "./rows.js";

/** @typedef {{title: string, detail: string, roll: () => unknown}} Roll */

const FIRST_ROWS = 10;
const MORE_ROWS = 40;
const MAY_BE_ROLL = /\d|d%|\)d/i;
/** @type {Findings} */
const NOTHING = { hits: [], more: false, done: true, sure: true };

/** @param {Box} box */
export const attach = (box) => new SearchBox(box);

class SearchBox {
  everyGame = !gameId;
  otherGames = false;
  limit = FIRST_ROWS;
  active = 0;
  /** Whether keys can act on the rows: they answer what is typed, and their first will stay first. */
  ready = false;
  runs = 0;
  shownRun = 0;

  /** @param {Box} box */
  constructor(box) {
    this.box = box;
    const { dialog, input } = box;
    this.list = element("div", { id: "_results", role: "listbox", "aria-label": "Results", "data-no-preview": true });
    this.scope = element(
      "button",
      { type: "button", class: "rb-button", "aria-pressed": "false", "aria-keyshortcuts": "Control+K", hidden: true },
      "All games",
      element("kbd", { "aria-hidden": "true" }, "Ctrl K"),
    );
    const bar = element("div", { class: "rb-search-bar" }, box.status, this.scope);
    dialog.append(bar, this.list);
    input.setAttribute("aria-controls", this.list.id);

    box.onKey = () => this.actOnKeys();
    input.addEventListener("input", () => this.restart());
    this.scope.onclick = () => this.switchScope();
    this.list.onmousedown = (event) => event.preventDefault(); // typing stays in the box
    this.list.onclick = (event) => {
      const leaves = /** @type {Element} */ (event.target).closest("a") && !(event.ctrlKey || event.metaKey);
      if (leaves) dialog.close();
    };
    this.restart();
    allGames().then(
      (games) => {
        this.otherGames = Boolean(gameId) && games.length > 1;
        this.scope.hidden = !this.otherGames;
        if (this.otherGames) this.run();
      },
      () => {}, // the current game can still be searched
    );
  }

  restart() {
    this.limit = FIRST_ROWS;
    this.active = 0;
    this.list.scrollTop = 0;
    this.run();
  }

  switchScope() {
    this.everyGame = !gameId || !this.everyGame;
    this.scope.setAttribute("aria-pressed", String(this.everyGame));
    this.box.input.focus();
    this.restart();
  }

  async run() {
    const run = ++this.runs;
    const typed = this.box.input.value;
    let findings = { ...NOTHING, done: false, sure: false };
    /** @type {Roll | null | undefined} Undefined until the dice have had their say. */
    let roll = MAY_BE_ROLL.test(typed) ? undefined : null;
    let notice = "";
    const show = () => run === this.runs && this.show(findings, roll, notice);
    this.ready = false;
    this.list.setAttribute("aria-busy", "true");
    const rolling = roll === undefined && readRoll(typed);
    if (rolling) {
      rolling.then((answer) => {
        roll = answer;
        if (answer) show();
      });
    }
    try {
      const { catalogs, missed } = await this.loadCatalogs();
      notice = missed ? "Some games could not be loaded." : typed.trim() ? "" : hint(catalogs);
      for await (findings of search(typed, catalogs, this.limit, gameId)) {
        if (run !== this.runs) return;
        const bare = findings.hits.filter(({ catalog }) => !catalog.stats);
        if (!findings.done || bare.length || roll === undefined) show();
        await Promise.all(bare.map(({ catalog }) => catalog.loadStats()));
      }
      if (!typed.trim()) for (const catalog of catalogs) catalog.loadText().catch(() => {}); // a search will report it
    } catch (error) {
      console.warn(error);
      findings = { ...findings, done: true, sure: true };
      notice = "Some of the search data could not be loaded. Check your connection.";
    }
    await rolling;
    show();
    if (run === this.runs) this.list.setAttribute("aria-busy", "false");
  }

  async loadCatalogs() {
    if (!this.everyGame) return { catalogs: [await loadCatalog(gameId)], missed: false };
    const ids = (await allGames()).map(({ id }) => id).sort((a, b) => Number(b === gameId) - Number(a === gameId));
    const loaded = await Promise.allSettled(ids.map(loadCatalog));
    const catalogs = loaded.flatMap((one) => (one.status === "fulfilled" ? one.value : []));
    return { catalogs, missed: catalogs.length < ids.length };
  }

  /**
   * @param {Findings} findings
   * @param {Roll | null | undefined} roll
   * @param {string} notice
   */
  show(findings, roll, notice) {
    const { dialog, input, status } = this.box;
    const rows = hitRows(findings, this.everyGame);
    if (roll) {
      const onclick = () => {
        dialog.close();
        roll.roll();
      };
      const title = [element("b", {}, roll.title), " ", element("em", {}, "Roll")];
      rows.unshift(row({ onclick }, icon("dice-multiple"), title, [roll.detail]));
    }
    status.textContent = notice || summary(findings, rows.length);
    if (findings.done && input.value.trim()) rows.push(...this.furtherRows(findings));
    rows.forEach((one, at) => {
      one.id = `_result-${at}`;
    });
    this.list.replaceChildren(...rows);
    this.list.hidden = !rows.length;
    input.setAttribute("aria-expanded", String(rows.length > 0));
    this.activate(Math.min(this.active, Math.max(0, rows.length - 1)));
    this.shownRun = this.runs;
    this.ready = Boolean(roll) || (findings.sure && roll === null);
    this.actOnKeys();
  }

  /** @param {Findings} findings */
  furtherRows({ more, filter, hits }) {
    const showMore = () => {
      this.active = this.list.querySelectorAll(":has(b)[role]").length;
      this.limit += MORE_ROWS;
      this.run();
    };
    const lists = hits.length && filter?.lists.length === 1 ? filter.lists : [];
    const widens = this.otherGames && !this.everyGame;
    return [
      ...(more ? [row({ onclick: showMore }, icon("chevron-down"), ["More results"])] : []),
      ...lists.map(({ label, url }) =>
        row({ href: url }, icon("format-list-bulleted"), [`Open in the list of ${label}`]),
      ),
      ...(widens ? [row({ onclick: () => this.switchScope() }, icon("bookshelf"), ["Search all games"])] : []),
    ];
  }

  /** @param {number} at */
  activate(at) {
    const chosen = this.list.children[at];
    this.list.children[this.active]?.setAttribute("aria-selected", "false");
    chosen?.setAttribute("aria-selected", "true");
    this.active = at;
    if (chosen) this.box.input.setAttribute("aria-activedescendant", chosen.id);
    else this.box.input.removeAttribute("aria-activedescendant");
    return /** @type {HTMLElement | undefined} */ (chosen);
  }

  actOnKeys() {
    const { keys, dialog } = this.box;
    while (dialog.open && keys.length) {
      const count = this.list.children.length;
      // Once the reader moves among the rows, they choose from what they see.
      const choosing = count > 0 && this.shownRun === this.runs && (keys[0] !== "Enter" || this.active > 0);
      if (!(this.ready || choosing || keys[0] === "Scope")) return;
      const key = keys.shift();
      if (key === "Scope") this.switchScope();
      else if (key === "Enter") this.activate(this.active)?.click();
      else if (count) {
        this.activate((this.active + (key === "ArrowUp" ? count - 1 : 1)) % count)?.scrollIntoView({
          block: "nearest",
        });
      }
    }
  }
}

/**
 * @param {string} typed
 * @returns {Promise<Roll | null>}
 */
const readRoll = (typed) => import("../dice/answer.js").then((dice) => dice.diceAnswer(typed)).catch(() => null); // the rest of search still answers

/** @param {Catalog[]} catalogs */
function hint(catalogs) {
  const example = catalogs[0]?.data.example;
  return `Type a name, any words, or a roll such as 2d6+3.${example ? ` Filter with ${example}` : ""}`;
}

/**
 * @param {Findings} findings
 * @param {number} count
 */
function summary({ done, more, total, respelt, filter }, count) {
  if (!done) return "Searching…";
  if (!count) return `No results. ${filter?.problem ?? ""}`;
  const known = total || count;
  const results =
    more && !total ? `The best ${count} results` : `${known.toLocaleString("en")} result${known > 1 ? "s" : ""}`;
  return respelt ? `${results} for “${respelt}”` : results;
}
