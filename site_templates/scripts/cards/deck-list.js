// "Copies and order": the deck as a list to edit.
/** @import {Item} from "./deck.js" */
import { element, icon } from "../dom.js";
import { button, byId, hint, redraw } from "./controls.js";
import { copiesOf, MOST_COPIES } from "./deck.js";

const STEP = 100;
let listed = STEP;

/**
 * @param {Item[]} items @param {Map<string, string>} names by entry, for those that exist
 * @param {(items: Item[], undoable?: string) => void} change
 */
export function drawDeck(items, names, change) {
  if (!items.length) return redraw(byId("_deck"), hint("The deck is empty. Add entries under “Choose cards”."));
  /** @param {Item} item */
  const nameOf = ({ ref }) => names.get(ref) ?? `${ref} (missing)`;

  const rows = items.slice(0, listed).map((item, at) => {
    /** @param {string} action */
    const about = (action) => ({ "aria-label": `${action}: ${nameOf(item)}`, "data-key": `${action} ${item.ref}` });
    const others = () => items.toSpliced(at, 1);
    /** @param {number} to */
    const move = (to) => () => change(others().toSpliced(Math.max(0, to), 0, item));
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      target.value = String(copiesOf(target.value));
      item.copies = copiesOf(target.value);
      change(items);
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
    drawDeck(items, names, change);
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
