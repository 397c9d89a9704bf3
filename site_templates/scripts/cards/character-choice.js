// Whose numbers the cards show.
/** @import {Character} from "../dice/types.js" */
/** @import {Deck} from "./deck.js" */
import { characterFrom, withRoster } from "../dice/roster.js";
import { element } from "../dom.js";
import { gameId } from "../site.js";
import { button, byId, hint, redraw } from "./controls.js";
import { counted } from "./deck.js";

const GUEST = "_guest";

/**
 * @param {Deck["character"]} chosen a saved character's id, or a character that came by link
 * @returns {Promise<Character | undefined>}
 */
export async function findCharacter(chosen) {
  if (typeof chosen !== "string") return characterFrom(chosen);
  return chosen ? (await withRoster(gameId)).characters.find(({ id }) => id === chosen) : undefined;
}

/** The entries that a character has, and those that it picked. @param {Character} character */
export const entriesOf = ({ entries, picks }) => [...Object.keys(entries), ...Object.values(picks)];

/** @param {Deck["character"]} chosen @param {(chosen: Deck["character"], added: string[]) => void} choose */
export async function drawCharacterChoice(chosen, choose) {
  const node = byId("_character");
  if (!node) return;
  const [{ characters }, current] = await Promise.all([withRoster(gameId), findCharacter(chosen)]);
  const isGuest = typeof chosen !== "string";
  if (!characters.length && !isGuest) {
    return redraw(node, hint("To print a character's own numbers, first set them under Dice, at the top of the page."));
  }
  const list = element(
    "select",
    { class: "rb-input", "data-key": "character" },
    element("option", { value: "" }, "Nobody: formulas as written"),
    isGuest && element("option", { value: GUEST, selected: true }, `${current?.name} (from a link)`),
    ...characters.map(({ id, name }) => element("option", { value: id, selected: id === chosen }, name)),
  );
  list.onchange = () => choose(list.value, []);
  const adders = characters.map((character) => {
    const refs = entriesOf(character);
    const text = `Add ${character.name}'s ${counted(refs.length, "entry", "entries")}`;
    const add = async () => choose(character.id, entriesOf((await findCharacter(character.id)) ?? character));
    return refs.length > 0 && button(text, add, { "data-key": character.id });
  });
  redraw(
    node,
    element("p", { class: "rb-actions" }, ...adders),
    element(
      "div",
      { class: "rb-cards-form" },
      element("label", { class: "rb-cards-wide" }, "Use the numbers of", list),
    ),
  );
}
