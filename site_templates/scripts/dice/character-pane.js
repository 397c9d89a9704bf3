// The tray's form for the reader's characters.
/** @import {Character, Settings} from "./types.js" */
import { element, icon } from "../dom.js";
import { gameUrl } from "../site.js";
import { exportCharacters, importCharacters } from "./character-file.js";
import { button, field } from "./controls.js";
import { newId } from "./log.js";
import { changeCharacter, characterFrom, unsavedWarning, withRoster } from "./roster.js";
import { Sheet } from "./sheet.js";

const FIRST_GROUP = 12;

/** @param {Settings} game */
export function characterPane(game) {
  const names = Object.keys(game.variables);
  if (!names.length) {
    return element(
      "p",
      { class: "rb-hint" },
      game.id ? "This game's formulas use no numbers of yours." : "Choose a game.",
    );
  }
  const sheet = new Sheet(game, false);
  const groups = groupsOf(game).map(([heading, members], place) => {
    const inputs = element("div", { class: "rb-fields" }, ...members.map((name) => sheet.input(name)));
    return element("details", { open: place === 0 }, element("summary", {}, heading), inputs);
  });
  const pane = element(
    "div",
    {},
    ...rosterControls(sheet),
    element("div", { class: "rb-fields" }, ...sheet.pickers(names)),
    groups[0],
    element("p", { class: "rb-hint" }, "Grey numbers are defaults or worked out. Type over any of them."),
    names.some((name) => game.variables[name].per_entry) && entryList(sheet),
    ...groups.slice(1),
    ...fileControls(game.id),
  );
  sheet.update();
  return pane;
}

/** The pack's headings, then every other variable. @param {Settings} game @returns {Settings["sheet"]} */
function groupsOf({ sheet, variables }) {
  const listed = new Set(sheet.flatMap(([, names]) => names));
  const rest = Object.keys(variables).filter((name) => !listed.has(name) && !variables[name].per_entry);
  /** @type {Settings["sheet"]} */
  const first = sheet.length ? sheet : [["Numbers", rest.splice(0, FIRST_GROUP)]];
  return [...first, /** @type {[string, string[]]} */ (["Other numbers", rest])].filter(([, names]) => names.length);
}

/** @param {Sheet} sheet */
function rosterControls({ game: { id: game }, updates }) {
  const select = element("select", { class: "rb-input" });
  const name = element("input", { class: "rb-input", maxlength: 60, autocomplete: "off" });
  const warning = element("p", { class: "rb-fault", role: "status" });
  select.onchange = ({ target }) => {
    const active = /** @type {HTMLSelectElement} */ (target).value;
    withRoster(game, (roster) => Object.assign(roster, { active }));
  };
  name.oninput = () => {
    const typed = name.value.trim();
    if (typed) changeCharacter(game, (character) => Object.assign(character, { name: typed }));
  };

  async function add() {
    const { characters } = await withRoster(game, (roster) => {
      roster.active = newId();
      roster.characters.push(characterFrom({ id: roster.active, name: `Character ${roster.characters.length + 1}` }));
    });
    name.value = characters[characters.length - 1].name;
    name.select();
  }
  function remove() {
    const doomed = select.value;
    if (!confirm(`Delete ${select.selectedOptions[0].text}? This cannot be undone.`)) return;
    withRoster(game, (roster) =>
      Object.assign(roster, { characters: roster.characters.filter(({ id }) => id !== doomed) }),
    );
  }
  const removal = button("Delete this character", remove, icon("delete-outline"));

  updates.push(async ({ character }) => {
    const { characters } = await withRoster(game);
    const options = (characters.length ? characters : [character]).map(({ id, name }) =>
      element("option", { value: id, selected: id === character.id }, name),
    );
    select.replaceChildren(...options);
    removal.disabled = !characters.length;
    if (document.activeElement !== name || !document.hasFocus()) name.value = character.name;
    warning.textContent = unsavedWarning(game);
  });
  return [
    warning,
    element("div", { class: "rb-tray-row" }, field("Playing as", select), button("New", add), removal),
    field("Name", name),
  ];
}

/** The entries that the character has, with its level in each. @param {Sheet} sheet */
function entryList({ game, updates }) {
  const list = element("ul", { class: "rb-owned" });
  let shown = "";
  updates.push(({ character }) => {
    const content = JSON.stringify([character.id, character.entries]);
    const isTyping =
      list.contains(document.activeElement) &&
      document.activeElement instanceof HTMLInputElement &&
      document.hasFocus();
    if (content === shown || isTyping) return;
    shown = content;
    list.replaceChildren(...Object.entries(character.entries).map(([ref, entry]) => entryItem(game, ref, entry)));
  });
  const hint = element("p", { class: "rb-hint" }, "Set a level on an entry's page to add it here.");
  return element("details", { open: true }, element("summary", {}, "Levels"), list, hint);
}

/** @param {Settings} game @param {string} ref @param {Character["entries"][string]} entry */
function entryItem(game, ref, { name, levels }) {
  const inputs = Object.entries(levels).flatMap(([variable, value]) => {
    if (!Object.hasOwn(game.variables, variable)) return [];
    const { label, min } = game.variables[variable];
    const input = element("input", {
      type: "number",
      class: "rb-input",
      value,
      min,
      "aria-label": `${label} of ${name}`,
    });
    input.oninput = () => {
      const level = input.valueAsNumber;
      if (input.value && input.validity.valid)
        changeCharacter(
          game.id,
          ({ entries }) => entries[ref] && Object.assign(entries[ref].levels, { [variable]: level }),
        );
    };
    return input;
  });
  const href = gameUrl(`${ref.split("/").map(encodeURIComponent).join("/")}/`, game.id).href;
  const remove = button(
    `Remove ${name}`,
    () => changeCharacter(game.id, ({ entries }) => delete entries[ref]),
    icon("close"),
  );
  return element("li", {}, element("a", { href }, name), ...inputs, remove);
}

/** @param {string} game */
function fileControls(game) {
  const status = element("p", { class: "rb-hint", role: "status" });
  const chooser = element("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    if (file) status.textContent = await importCharacters(game, file);
    chooser.value = "";
    status.scrollIntoView({ block: "nearest" });
  };
  const buttons = [button("Export", () => exportCharacters(game)), button("Import", () => chooser.click())];
  return [element("div", { class: "rb-actions" }, ...buttons, chooser), status];
}
