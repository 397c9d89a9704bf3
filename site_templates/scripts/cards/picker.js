// "Choose cards": a kind, a filter, and the entries that match.
import { element } from "../dom.js";
import { nameOf, printQuery } from "../query.js";
import { loadRecords } from "../records.js";
import { gameId } from "../site.js";
import { button, byId, hint, messageOf, redraw } from "./controls.js";
import { counted } from "./deck.js";
import { select } from "./selection.js";

const MOST_LISTED = 50;
const MOST_CHOICES = 40;

export class Picker {
  form = byId("_picker");
  kinds = /** @type {HTMLOptionElement[]} */ ([...this.form.kind.options]);
  /** @type {{ref: string, name: string}[]} */
  matches = [];
  fault = "";
  held = new Set();

  /** @param {{add: (refs: string[]) => void, remove: (ref: string) => void, changed: () => void}} listener */
  constructor(listener) {
    this.listener = listener;
    const { form } = this;
    form.kind.value = (this.kinds.find((option) => "card" in option.dataset) ?? this.kinds[0])?.value;
    form.addEventListener("input", async (/** @type {Event} */ { target }) => {
      if (target === form.where) form.only.value = form.where.value;
      else form.where.value = target === form.only ? form.only.value : "";
      await this.search();
      listener.changed();
    });
  }

  /** @param {string} [kind] @param {string} [where] */
  async start(kind, where = "") {
    if (kind && this.kinds.some(({ value }) => value === kind)) {
      this.form.kind.value = kind;
      this.form.where.value = where;
    }
    await this.search();
  }

  async search() {
    const { form } = this;
    const asked = () => [form.kind.value, form.where.value];
    const [kind, where] = asked();
    let [matches, fault] = [/** @type {Picker["matches"]} */ ([]), ""];
    try {
      if (kind) [matches] = await Promise.all([select([kind], where), this.offerChoices(kind)]);
    } catch (error) {
      fault = messageOf(error);
    }
    if (String(asked()) !== String([kind, where])) return;
    Object.assign(this, { matches, fault });
    this.draw(this.held);
  }

  /** Fills "Only" with the values of the kind's links and choices, such as each class. @param {string} kind */
  async offerChoices(kind) {
    const { fields, rows } = await loadRecords(gameId, kind);
    const { only, where } = this.form;
    if (this.form.kind.value !== kind || only.dataset.kind === kind) return;
    const groups = ["link", "choice"].flatMap((type) =>
      fields.flatMap(({ key, label, type: own }) => {
        const names = own === type ? [...new Set(rows.flatMap((row) => row.values[key].map(nameOf)))] : [];
        const options = names.map((name) => {
          const conditions = [{ field: key, operator: /** @type {const} */ (":"), values: [name], negated: false }];
          return element("option", { value: printQuery({ conditions, words: [] }) }, name);
        });
        return names.length && names.length <= MOST_CHOICES ? element("optgroup", { label }, ...options) : [];
      }),
    );
    only.replaceChildren(element("option", { value: "" }, "Any"), ...groups);
    only.dataset.kind = kind;
    only.value = where.value;
  }

  /** @param {Set<string>} held the entries in the deck */
  draw(held) {
    this.held = held;
    const { matches, fault, listener } = this;
    const rows = matches.slice(0, MOST_LISTED).map(({ ref, name }) => {
      const onchange = () => (held.has(ref) ? listener.remove(ref) : listener.add([ref]));
      const box = element("input", { type: "checkbox", checked: held.has(ref), "data-key": ref, onchange });
      return element("li", {}, element("label", { class: "rb-cards-check" }, box, element("span", {}, name)));
    });
    const addAll = () => listener.add(this.matches.map(({ ref }) => ref));
    const list = element("ul", { class: "rb-cards-list" }, ...rows);
    if (!rows.length) return redraw(byId("_matches"), hint(fault || "Nothing matches."));
    redraw(
      byId("_matches"),
      element("p", { class: "rb-actions" }, button(`Add ${counted(matches.length, "entry", "entries")}`, addAll)),
      list,
      matches.length > MOST_LISTED && hint(`These are the first ${MOST_LISTED}. Type a name to find another.`),
    );
  }
}
