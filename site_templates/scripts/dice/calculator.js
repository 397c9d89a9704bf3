// Turns a rules page's list of derived values into a calculator.
/** @import {Reader} from "./types.js" */
import { element } from "../dom.js";
import { loadReader } from "./characters.js";
import { button } from "./controls.js";
import { printNumber } from "./engine/print.js";
import { neededFor } from "./engine/variables.js";
import { unsavedWarning } from "./roster.js";
import { Sheet } from "./sheet.js";

/** @type {WeakSet<Element>} */
const equipped = new WeakSet();

/** @param {Element} node */
export async function equipCalculator(node) {
  if (equipped.has(node)) return;
  equipped.add(node);
  const { game } = await loadReader();
  const names = (node.getAttribute("data-calculator") ?? "").split(" ");
  const needed = neededFor(game, names);
  const isTyped = (/** @type {string} */ name) => !game.variables[name].formula && !game.variables[name].from;
  const sheet = new Sheet(game, true);
  const controls = [...sheet.pickers(needed), ...needed.filter(isTyped).map((name) => sheet.input(name))];
  const notes = element("div", { class: "rb-needs-script" });
  const outputs = [...node.querySelectorAll("dd")].map((cell, place) =>
    cell.insertBefore(element("output", { "aria-label": game.variables[names[place]].label }), cell.firstChild),
  );
  sheet.updates.push((reader, values) => {
    for (const [place, output] of outputs.entries()) {
      const text = names[place] in values ? printNumber(values[names[place]]) : "no result";
      output.toggleAttribute("data-missing", !(names[place] in values));
      if (output.value !== text) output.value = text;
    }
    const typedOver = needed.filter((name) => !isTyped(name) && Object.hasOwn(reader.character.values, name));
    notes.replaceChildren(
      ...typedOver.map((name) => {
        const text = `You typed ${game.variables[name].label} as ${printNumber(values[name])}. `;
        return element(
          "p",
          { class: "rb-hint" },
          text,
          button("Work it out instead", () => sheet.set(name)),
        );
      }),
      element(
        "p",
        { class: "rb-hint" },
        ...lacking(reader, needed, values),
        unsavedWarning(game.id) || `Numbers are saved to ${reader.character.name}.`,
      ),
    );
  });
  node.prepend(element("div", { class: "rb-fields rb-needs-script" }, ...controls));
  node.append(notes);
  await sheet.update();
}

/** Why a result is missing. @param {Reader} reader @param {string[]} needed @param {Record<string, number>} values */
function lacking({ game, character }, needed, values) {
  return game.kinds.flatMap(({ id, singular }) => {
    const labels = needed
      .filter((name) => game.variables[name].from === id && !(name in values))
      .map((name) => game.variables[name].label);
    if (!labels.length) return [];
    return character.picks[id]
      ? `This ${singular.toLowerCase()} gives no ${labels.join(" or ")}. `
      : `Pick your ${singular.toLowerCase()}. `;
  });
}
