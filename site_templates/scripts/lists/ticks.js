// The entries that the reader has ticked, and the bar that compares them or sends them to the card printer.
/** @import {Records, Row} from "../records.js" */
import { element, icon } from "../dom.js";
import { searchOf } from "./view.js";

export class Ticks {
  /** @type {Set<string>} In the order of ticking. They outlast a change of filter. */ ids = new Set();
  /** @type {Map<string, HTMLInputElement>} */ boxes = new Map();

  /** @param {HTMLElement} root @param {Records} records @param {(ids: string[]) => void} onCompare */
  constructor(root, records, onCompare) {
    this.records = records;
    const button = { type: "button", class: "rb-button" };
    const clear = () => {
      this.restore([]);
      /** @type {HTMLElement | null} */ (root.querySelector(".rb-scroll"))?.focus({ preventScroll: true });
    };
    this.count = element("b", { "aria-live": "polite" });
    this.compare = element(
      "button",
      { ...button, onclick: () => onCompare([...this.ids]) },
      icon("compare-horizontal"),
      "Compare",
    );
    this.cards = element("a", { class: "rb-button" }, icon("cards-outline"), "Cards");
    this.bar = element(
      "div",
      { class: "rb-ticked rb-needs-script", role: "group", "aria-label": "Ticked entries", hidden: true },
      this.count,
      this.compare,
      this.cards,
      element("button", { ...button, "aria-label": "Untick all", onclick: clear }, icon("close")),
    );
    // Before the table, so that the keyboard reaches it without passing every row.
    root.querySelector(".rb-scroll")?.before(this.bar);
  }

  /** @param {Row} row */
  boxFor({ id, name }) {
    const box = element("input", { type: "checkbox", "aria-label": `Tick ${name}`, checked: this.ids.has(id) });
    box.addEventListener("change", () => {
      this.ids[box.checked ? "add" : "delete"](id);
      this.showBar();
    });
    this.boxes.set(id, box);
    return element("label", { class: "rb-row-tick" }, box);
  }

  /** @param {string[]} ids */
  restore(ids) {
    const known = new Set(this.records.rows.map(({ id }) => id));
    this.ids = new Set(ids.filter((id) => known.has(id)));
    for (const [id, box] of this.boxes) box.checked = this.ids.has(id);
    this.showBar();
  }

  showBar() {
    const refs = [...this.ids].map((id) => `${this.records.kind.id}/${id}`);
    this.bar.hidden = !refs.length;
    this.count.textContent = `${refs.length} ticked`;
    this.compare.disabled = refs.length < 2;
    this.cards.href = `../cards/${searchOf({ e: refs.join(",") })}`;
  }
}
