// Under an entry: a stepper for each of its levels, and what its formulas come to at each level.
/** @import {Reader} from "./types.js" */
import { element } from "../dom.js";
import { formulaOn, numbersOn, valuesAt } from "./characters.js";
import { attempt, FormulaError } from "./engine/faults.js";
import { print } from "./engine/print.js";
import { substitute } from "./engine/substitute.js";
import { neededFor } from "./engine/variables.js";
import { changeCharacter, unsavedWarning } from "./roster.js";
import { stepper } from "./stepper.js";

// A table shows every level, unless there are too many or they have no end.
const MOST_ROWS = 20;
const ROWS = 10;

/** @type {((reader: Reader) => void)[] | undefined} */
let updates;

/** @param {Element} entry @param {Reader} reader @param {() => void} refresh Works the page out again. */
export function showLevels(entry, reader, refresh) {
  const { game } = reader;
  updates ??= Object.keys(game.variables)
    .filter((name) => game.variables[name].per_entry && !(name in numbersOn(entry, "data-values")))
    .reverse()
    .flatMap((name) => levelPanel(entry, reader, name, refresh) ?? []);
  for (const update of updates) update(reader);
}

/** @param {Element} entry @param {Reader} reader @param {string} name @param {() => void} refresh */
function levelPanel(entry, { game }, name, refresh) {
  const using = [...entry.querySelectorAll("[data-formula]")].filter(
    (node) => node.closest("[data-entry]") === entry && neededFor(game, formulaOn(node, game).variables).includes(name),
  );
  const maxima = numbersOn(entry, "data-levels");
  if (!using.length && !(name in maxima)) return;
  const { label, default: usual = 0, ...bounds } = game.variables[name];
  const max = maxima[name] ?? (typeof bounds.max === "number" ? bounds.max : undefined);
  // One that starts at 0 and has no bounds is a bonus, not a level: it may go negative, and gets no table.
  const min = bounds.min ?? (usual >= 1 || "max" in bounds ? Math.min(usual, 1) : undefined);
  // So that a copied link keeps this level, even if no field of the kind bounds it.
  entry.setAttribute("data-levels", JSON.stringify({ ...maxima, [name]: max ?? null }));
  const [ref, title] = ["data-entry", "data-name"].map((key) => entry.getAttribute(key) ?? "");
  let [level, isLinked, isSaved] = [0, false, false];

  /** @param {number | null} value */
  function link(value) {
    const url = new URL(location.href);
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
    history.replaceState(history.state, "", url);
    refresh();
  }
  /** @param {number} value */
  async function save(value) {
    await changeCharacter(game.id, ({ entries }) => {
      entries[ref] = { name: title, levels: { ...entries[ref]?.levels, [name]: value } };
    });
    if (isLinked) link(null);
  }
  const toggle = () => (isSaved ? changeCharacter(game.id, ({ entries }) => delete entries[ref]) : save(level));

  const control = stepper(label, { min, max }, (value) => (isLinked ? link(value) : save(value)));
  control.node.hidden = min !== undefined && min === max;
  const button = element("button", { type: "button", class: "rb-button", onclick: toggle });
  const [note, table] = [element("p", { class: "rb-hint" }), element("div", { class: "rb-scroll", tabindex: 0 })];
  const actions = element("div", { class: "rb-actions" }, control.node, button);
  entry.after(element("div", { class: "rb-levels rb-needs-script", "data-name": title }, actions, note, table));
  const columns = [...new Map(using.map((node) => [node.getAttribute("data-formula"), node]))];
  table.hidden = !columns.length || min === undefined || min === max;

  return (/** @type {Reader} */ reader) => {
    const own = reader.character.entries[ref]?.levels[name];
    level = valuesAt(entry, reader, [name])[name];
    isLinked = name in reader.linked;
    isSaved = own !== undefined && !isLinked;
    control.set(level);
    button.textContent = `${isSaved ? "Remove from" : "Save to"} ${reader.character.name}`;
    note.textContent = isLinked
      ? `This is the link's level. ${own === undefined ? "It is not saved" : `Yours is ${own}`}.`
      : unsavedWarning(game.id);
    if (table.hidden) return;
    const levels = (max ?? Infinity) - (min ?? 0) + 1;
    const length = levels > MOST_ROWS ? ROWS : levels;
    const first = Math.max(min ?? 0, level - length + 1);
    const rows = Array.from({ length }, (_, row) => {
      const at = first + row;
      const cells = columns.map(([, node]) => element("td", {}, atLevel(node, reader, { [name]: at })));
      const heading = element("th", { scope: "row" }, `${at}`);
      return element("tr", { "aria-current": at === level && "true" }, heading, ...cells);
    });
    const headings = [label, ...columns.map(([source]) => source)].map((text) => element("th", { scope: "col" }, text));
    const head = element("thead", {}, element("tr", {}, ...headings));
    table.replaceChildren(element("table", {}, head, element("tbody", {}, ...rows)));
  };
}

/** @param {Element} node @param {Reader} reader @param {Record<string, number>} level */
function atLevel(node, reader, level) {
  const formula = formulaOn(node, reader.game);
  const text = attempt(() => print(substitute(formula, valuesAt(node, reader, formula.variables, level))));
  return text instanceof FormulaError ? "–" : text;
}
