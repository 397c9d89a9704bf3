// The rows under the search box, of which one is active. Focus stays in the input, as in any combobox.
import { element } from "../dom.js";

export class ResultList {
  node = element("div", { id: "_results", role: "listbox", "aria-label": "Results", "data-no-preview": true });
  active = 0;
  #scrolled = false;

  /** @param {HTMLInputElement} input */
  constructor(input) {
    this.input = input;
    input.setAttribute("aria-controls", this.node.id);
    this.node.onmousedown = (event) => event.preventDefault();
    this.node.onscroll = () => {
      this.#scrolled = true;
    };
  }

  get rows() {
    return /** @type {HTMLElement[]} */ ([...this.node.children]);
  }

  rewind() {
    this.active = 0;
    if (this.#scrolled) this.node.scrollTop = 0; // it forces a layout, so not on every key
    this.#scrolled = false;
  }

  /** @param {HTMLElement[]} rows */
  show(rows) {
    const old = this.rows;
    this.active = Math.max(0, Math.min(this.active, rows.length - 1));
    rows.forEach((row, at) => {
      row.id = `_result-${at}`;
      row.ariaSelected = String(at === this.active);
      // A link that has not changed stays, so that a tap on it survives results that are still coming in.
      if (!old[at]) this.node.append(row);
      else if (!(row.localName === "a" && old[at].isEqualNode(row))) old[at].replaceWith(row);
    });
    for (const row of old.slice(rows.length)) row.remove();
    this.node.hidden = !rows.length;
    this.input.ariaExpanded = String(rows.length > 0);
    if (rows.length) this.input.setAttribute("aria-activedescendant", rows[this.active].id);
    else this.input.removeAttribute("aria-activedescendant");
  }

  /** @param {number} step */
  move(step) {
    const rows = this.rows;
    if (!rows.length) return;
    this.active = (this.active + step + rows.length) % rows.length;
    for (const [at, row] of rows.entries()) row.ariaSelected = String(at === this.active);
    this.input.setAttribute("aria-activedescendant", rows[this.active].id);
    rows[this.active].scrollIntoView({ block: "nearest" });
  }
}
