// The column headings, as buttons that sort: up, then down, then back to the pack's order.
/** @import {Field, Records} from "../records.js" */
import { element, icon } from "../dom.js";

export class Headings {
  /** @param {HTMLTableElement} table @param {Records} records @param {(sort: string) => void} onSort */
  constructor(table, records, onSort) {
    this.keys = ["name", ...records.columns];
    this.cells = [...table.rows[0].cells];
    this.cells.forEach((cell, at) => {
      const key = this.keys[at];
      /** @type {Record<string, string>} */
      const next = { none: key, ascending: `-${key}`, descending: "" };
      const onclick = () => onSort(next[cell.getAttribute("aria-sort") ?? "none"]);
      cell.replaceChildren(element("button", { type: "button", onclick }, cell.textContent, icon("menu-up")));
    });
  }

  /** @param {{field?: Field, descending: boolean}} sort */
  show({ field, descending }) {
    this.cells.forEach((cell, at) => {
      if (this.keys[at] === field?.key) cell.setAttribute("aria-sort", descending ? "descending" : "ascending");
      else cell.removeAttribute("aria-sort");
    });
  }
}
