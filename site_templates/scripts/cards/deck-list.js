// "Copies and order": the deck as a list to edit.
/** @import {Item} from "./deck.js" */
/** @import {Face} from "./faces.js" */
import { element, icon } from "../dom.js";
import { button, byId, hint, notify, redraw } from "./controls.js";
import { copiesOf, counted, MOST_COPIES } from "./deck.js";

const STEP = 100;
let listed = STEP;
/** @type {Item[]} The latest, as controls outlive a change that leaves them looking the same. */
let items = [];

/**
 * @param {Item[]} deck @param {(Face | undefined)[]} faces one for each item
 * @param {(items: Item[], undoable?: string) => void} change
 */
export function drawDeck(deck, faces, change) {
  items = deck;
  const names = new Map(items.map(({ ref }, at) => [ref, faces[at]?.name]));
  const missing = items.flatMap(({ ref }) => (names.get(ref) ? [] : ref));
  const [count, first] = [counted(missing.length, "entry", "entries"), missing.slice(0, 5).join(", ")];
  notify("missing", missing.length ? `Left out ${count} that this game does not have: ${first}.` : "");
  if (!items.length) return redraw(byId("_deck"), hint("The deck is empty. Add entries under “Choose cards”."));
  /** @param {Item} item */
  const nameOf = ({ ref }) => names.get(ref) ?? `${ref} (missing)`;

  const rows = items.slice(0, listed).map((item, at) => {
    /** @param {string} action */
    const about = (action) => ({ "aria-label": `${action}: ${nameOf(item)}`, "data-key": `${action} ${item.ref}` });
    const others = () => items.toSpliced(at, 1);
    /** @param {number} to */
    const move = (to) => () => change(others().toSpliced(Math.max(0, to), 0, items[at]));
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      target.value = target.defaultValue = String(copiesOf(target.value));
      change(items.with(at, { ...item, copies: Number(target.value) }));
    };
    const copies = { type: "number", min: 1, max: MOST_COPIES, value: item.copies, onchange };
    return element(
      "li",
      {},
      element("span", {}, nameOf(item)),
      element("input", { class: "rb-input", ...copies, ...about("Copies") }),
      button(icon("arrow-up"), move(at - 1), about("Move up")),
      button(icon("arrow-down"), move(at + 1), about("Move down")),
      button(icon("close"), () => change(others()), about("Remove")),
    );
  });

  const byName = new Intl.Collator(byId("_content").lang || undefined, { numeric: true });
  const sort = () =>
    change(
      items.toSorted((a, b) => byName.compare(nameOf(a), nameOf(b))),
      "The deck is sorted.",
    );
  const listMore = () => {
    listed += STEP;
    drawDeck(items, faces, change);
  };
  redraw(
    byId("_deck"),
    element("ol", { class: "rb-cards-list" }, ...rows),
    element(
      "p",
      { class: "rb-actions" },
      items.length > listed && button("List more", listMore),
      button("Sort by name", sort),
      button("Remove all", () => change([], "The deck is emptied.")),
    ),
  );
}
