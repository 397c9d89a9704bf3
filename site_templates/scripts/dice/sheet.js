// The controls that set a character's numbers, for calculators and the character form alike.
/** @import {Reader, Settings} from "./types.js" */
import { element } from "../dom.js";
import { loadReader, picksOf, valuesAt } from "./characters.js";
import { field } from "./controls.js";
import { clamp } from "./engine/variables.js";
import { changeCharacter, onRosterChange } from "./roster.js";

/** @typedef {(reader: Reader, values: Record<string, number>) => void} Update */

export class Sheet {
  /** @type {Update[]} */ updates = [];

  /** @param {Settings} game @param {boolean} followsLink Whether numbers in the page's address show. */
  constructor(game, followsLink) {
    this.game = game;
    this.followsLink = followsLink;
    onRosterChange(game.id, () => this.update());
  }

  async update() {
    const reader = await loadReader(this.game.id);
    if (!this.followsLink) reader.linked = {};
    const values = valuesAt(null, reader, Object.keys(this.game.variables));
    for (const update of this.updates) update(reader, values);
  }

  /** A list for each kind that these variables are read from. @param {string[]} names */
  pickers(names) {
    const kinds = new Set(names.map((name) => this.game.variables[name].from));
    return this.game.kinds
      .filter(({ id }) => kinds.has(id))
      .map(({ id, singular }) => field(singular, this.picker(id)));
  }

  /** @param {string} kind */
  picker(kind) {
    const select = element("select", { class: "rb-input" }, element("option", { value: "" }, "Not picked"));
    select.onchange = () => {
      const ref = select.value;
      changeCharacter(this.game.id, ({ picks }) => (ref ? Object.assign(picks, { [kind]: ref }) : delete picks[kind]));
    };
    const filled = picksOf(this.game.id, kind).then((picks) => {
      for (const { ref, name } of picks) select.append(element("option", { value: ref }, name));
    });
    this.updates.push(async ({ character }) => {
      await filled;
      select.value = character.picks[kind] ?? "";
    });
    return select;
  }

  /** An empty input shows the value that holds without it. @param {string} name */
  input(name) {
    const variable = this.game.variables[name];
    const { label, min, max } = variable;
    const input = element("input", {
      type: "number",
      class: "rb-input",
      step: "any",
      min,
      max: typeof max === "number" && max,
    });
    input.oninput = () => this.set(name, input.value ? clamp(input.valueAsNumber, variable) : undefined);
    input.onblur = () => this.update();
    this.updates.push(({ character, linked }, values) => {
      input.placeholder = String(values[name] ?? "–");
      const isTyping = document.activeElement === input && document.hasFocus();
      if (!isTyping) input.value = name in linked || Object.hasOwn(character.values, name) ? String(values[name]) : "";
    });
    return field(label, input);
  }

  /** @param {string} name @param {number} [value] None lets its formula or default hold again. */
  set(name, value) {
    const url = new URL(location.href);
    if (url.searchParams.has(name)) {
      url.searchParams.delete(name);
      history.replaceState(history.state, "", url);
    }
    return changeCharacter(this.game.id, ({ values }) =>
      value === undefined ? delete values[name] : Object.assign(values, { [name]: value }),
    );
  }
}
