// The controls of one filter: bounds for numbers, and a tick with a count for each option.
/** @import {Query} from "../query-syntax.js" */
/** @import {Facet, Option} from "./facet.js" */
import { element } from "../dom.js";
import { folded } from "../query.js";

const MOST_WITHOUT_FINDER = 40;
const MOST_LISTED = 100;

export class FacetPanel {
  /** @type {Query} */ query = { conditions: [], words: [] };
  /** @type {Map<Option, {node: HTMLElement, box: HTMLInputElement, count: HTMLElement}>} */ ticks = new Map();
  /** @type {Map<"<" | ">", HTMLInputElement>} */ bounds = new Map();

  /** @param {Facet} facet @param {(query: Query, typedIn?: HTMLElement) => void} onChange */
  constructor(facet, onChange) {
    this.facet = facet;
    this.onChange = onChange;
    const { label } = facet.field;
    this.list = element("div", { class: "rb-options" });
    this.more = element("p");
    this.finder = element("input", {
      class: "rb-input",
      type: "search",
      placeholder: "Find an option",
      "aria-label": `Find an option of ${label}`,
      hidden: facet.options.length <= MOST_WITHOUT_FINDER,
      oninput: () => this.listOptions(),
    });
    const range = facet.field.facet === "range" && this.rangeControls();
    const attributes = { class: "rb-facet", role: "group", "aria-label": label };
    this.node = element("div", attributes, range, this.finder, this.list, this.more);
  }

  rangeControls() {
    const { field } = this.facet;
    const numbers = field.values.flatMap(({ key }) => (typeof key === "number" ? key : [])).sort((a, b) => a - b);
    /** @param {"<" | ">"} side @param {string} label @param {number} [end] */
    const bound = (side, label, end) => {
      /** @type {HTMLInputElement} */
      const box = element("input", {
        class: "rb-input",
        placeholder: end?.toLocaleString("en"),
        // A phone's number pad has no minus and no slash.
        inputmode: field.type !== "number" && numbers[0] >= 0 && "decimal",
        maxlength: 24,
        oninput: () => this.onChange(this.facet.bounded(this.query, side, box.value), box),
      });
      this.bounds.set(side, box);
      return element("label", {}, label, box);
    };
    const hint = [field.unit, field.values.some(({ formula }) => formula) && "on average"].filter(Boolean).join(" ");
    return element(
      "div",
      { class: "rb-bounds" },
      bound(">", "From", numbers[0]),
      bound("<", "to", numbers.at(-1)),
      hint,
    );
  }

  /** @param {Query} query */
  show(query) {
    const isFirst = !this.list.hasChildNodes();
    this.query = query;
    for (const [side, box] of this.bounds) {
      const bound = this.facet.boundIn(query, side);
      if (box.value.trim() !== bound) box.value = bound;
    }
    if (isFirst) this.listOptions();
    else this.markOptions();
  }

  listOptions() {
    const wanted = folded(this.finder.value);
    const chosen = this.facet.chosenIn(this.query);
    const found = this.facet.options.filter(({ label }) => folded(label).includes(wanted));
    const listed = found.filter((option, at) => at < MOST_LISTED || chosen.has(option));
    this.ticks = new Map(listed.map((option) => [option, this.tickFor(option)]));
    this.list.replaceChildren(...[...this.ticks.values()].map(({ node }) => node));
    const unlisted = found.length - listed.length;
    this.more.textContent = unlisted ? `${unlisted.toLocaleString("en")} more. Type above to find them.` : "";
    this.markOptions();
  }

  /** @param {Option} option */
  tickFor(option) {
    const onchange = () => this.onChange(this.facet.toggled(this.query, option));
    const box = element("input", { type: "checkbox", onchange });
    const count = element("small");
    const label = element(option.values.length ? "span" : "i", {}, option.label);
    return { box, count, node: element("label", {}, box, label, " ", count) };
  }

  markOptions() {
    const chosen = this.facet.chosenIn(this.query);
    const counts = this.facet.countsIn(this.query);
    for (const [option, { node, box, count }] of this.ticks) {
      box.checked = chosen.has(option);
      count.textContent = (counts.get(option) ?? 0).toLocaleString("en");
      node.classList.toggle("rb-none", !counts.has(option));
    }
  }
}
