// Characters as a file, to keep or to take to another browser.
/** @import {Character} from "./types.js" */
import { download } from "../download.js";
import { FORMAT } from "./kept.js";
import { newId } from "./log.js";
import { characterFrom, withRoster } from "./roster.js";

const MAX_BYTES = 1_000_000;
const NOT_OURS = "This is not a file of characters. Choose one made with Export.";

/** @param {string} game */
export async function exportCharacters(game) {
  const { characters } = await withRoster(game);
  const file = new Blob([JSON.stringify({ format: FORMAT, game, characters }, null, 2)], { type: "application/json" });
  download(file, `${game}-characters.json`);
}

/**
 * Adds the file's characters beside the saved ones, and replaces none.
 * @param {string} game @param {File} file @returns {Promise<string>} what happened, for the reader
 */
export async function importCharacters(game, file) {
  if (file.size > MAX_BYTES) return "This file is over 1 MB. Choose one made with Export.";
  const data = await new Response(file).json().catch(() => null);
  if (Number.isFinite(data?.format) && data.format > FORMAT)
    return "A later version of this site made this file. Reload the page and try again.";
  if (data?.format !== FORMAT || typeof data.game !== "string" || !Array.isArray(data.characters)) return NOT_OURS;
  if (data.game !== game) return `These characters belong to another game: ${data.game.slice(0, 60)}.`;
  let added = 0;
  await withRoster(game, (roster) => {
    const content = (/** @type {Character} */ character) => JSON.stringify({ ...character, id: "" });
    const known = new Set(roster.characters.map(content));
    const names = new Set(roster.characters.map(({ name }) => name));
    for (const character of data.characters.filter(Boolean).map((/** @type {object} */ one) => characterFrom(one))) {
      const [id, name] = [newId(), names.has(character.name) ? `${character.name} (imported)` : character.name];
      if (known.has(content(character)) || known.has(content({ ...character, name }))) continue;
      roster.characters.push({ ...character, id, name });
      if (!added++) roster.active = id;
    }
  });
  return added
    ? `Imported ${added} character${added === 1 ? "" : "s"}.`
    : "This file holds no character that you lack.";
}
