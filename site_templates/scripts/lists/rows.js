// Each entry's table row, with its tick and the stat block that opens under it.
/** @import {Records, Row} from "../records.js" */
/** @import {Ticks} from "./ticks.js" */
import { announceContent, element, icon } from "../dom.js";
import { fetchEntry } from "../fragments.js";
import { gameUrl } from "../site.js";

/** @param {Records} records @param {Row} row */
export const entryUrl = ({ kind }, row) => gameUrl(`./${kind.id}/${encodeURIComponent(row.id)}/`);

export class Rows {
  /** @type {Map<Row, HTMLTableRowElement>} */ lines = new Map();
  /** @type {Map<Row, HTMLTableRowElement>} */ opened = new Map();

  /**
   * @param {Records} records
   * @param {(string | HTMLTableRowElement)[]} sources as the generator wrote them, in the order of the records
   * @param {Ticks} ticks
   * @param {() => void} onResize
   */
  constructor(records, sources, ticks, onResize) {
    this.records = records;
    this.sources = new Map(records.rows.map((row, at) => [row, sources[at]]));
    this.ticks = ticks;
    this.onResize = onResize;
  }

  /** The row's own element, then its stat block's if that is open. @param {Row} row */
  elementsOf(row) {
    const line = this.lines.get(row) ?? this.makeLine(row);
    const opened = this.opened.get(row);
    return opened ? [line, opened] : [line];
  }

  /** @param {Row} row */
  makeLine(row) {
    const source = this.sources.get(row) ?? "";
    const line = typeof source === "string" ? Object.assign(element("tbody"), { innerHTML: source }).rows[0] : source;
    const opener = element(
      "button",
      { type: "button", class: "rb-opener", "aria-label": `Details of ${row.name}`, "aria-expanded": "false" },
      icon("chevron-right"),
    );
    line.cells[0].prepend(this.ticks.boxFor(row));
    line.cells[0].append(opener);
    line.cells[0].dataset.noPreview = "";
    line.addEventListener("click", ({ target }) => {
      const control = /** @type {Element} */ (target).closest("a, button, input, label, summary");
      if (control ? control === opener : getSelection()?.isCollapsed) this.toggle(row);
    });
    this.lines.set(row, line);
    return line;
  }

  /** @param {Row} row */
  async toggle(row) {
    const [line, wasOpen] = this.elementsOf(row);
    line.querySelector(".rb-opener")?.setAttribute("aria-expanded", String(!wasOpen));
    line.classList.toggle("rb-open", !wasOpen);
    if (wasOpen) {
      this.opened.delete(row);
      return this.onResize();
    }
    const holder = element("div", {}, "Loading…");
    const cell = element("td", { colspan: line.cells.length }, element("div", {}, holder));
    this.opened.set(row, element("tr", { class: "rb-opened" }, cell));
    this.onResize();
    const failed = () => "This entry did not load. Close it and open it to try again.";
    holder.replaceChildren(await fetchEntry(entryUrl(this.records, row)).catch(failed));
    announceContent(holder);
  }

  openIds() {
    return [...this.opened.keys()].map(({ id }) => id);
  }

  /** @param {string[]} ids */
  restore(ids) {
    return Promise.all(this.records.rows.filter(({ id }) => ids.includes(id)).map((row) => this.toggle(row)));
  }
}
