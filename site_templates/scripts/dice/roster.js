// The reader's characters in storage, one roster for each game.
/** @import {Character, Roster} from "./types.js" */
import { fetchJson, gameSettings, gameUrl } from "../site.js";
import { isForeign, keep, kept, unkept, watch } from "./kept.js";

const keyOf = (/** @type {string} */ game) => `characters:${game}`;
const textOr = (/** @type {unknown} */ value, /** @type {string} */ other) =>
  typeof value === "string" ? value : other;

/**
 * @template T
 * @param {unknown} data @param {(value: any) => boolean} isSound @returns {Record<string, T>}
 */
const sound = (data, isSound) => Object.fromEntries(Object.entries(data ?? {}).filter(([, value]) => isSound(value)));

/**
 * A character from data of any shape, with its entries under the ids that they have now.
 * @param {any} data @param {Record<string, [ref: string, name: string]>} renamed @returns {Character}
 */
export function characterFrom(data = {}, renamed = {}) {
  const picks = Object.entries(sound(data.picks, (ref) => typeof ref === "string"));
  const entries = Object.entries(sound(data.entries, Boolean)).map(([former, entry]) => {
    const [ref, name] = former.includes("/") ? (renamed[former] ?? [former, textOr(entry.name, former)]) : [];
    return [ref, { name, levels: sound(entry.levels, Number.isFinite) }];
  });
  return {
    id: textOr(data.id, ""),
    name: textOr(data.name, "My character"),
    values: sound(data.values, Number.isFinite),
    picks: Object.fromEntries(picks.map(([kind, ref]) => [kind, renamed[ref]?.[0] ?? ref])),
    entries: Object.fromEntries(entries.filter(([ref]) => ref)),
  };
}

/**
 * Reads the roster. Given `change`, saves what that does to it in the same step, so another tab's work is kept.
 * @param {string} game @param {(roster: Roster) => unknown} [change] @returns {Promise<Roster>}
 */
export async function withRoster(game, change) {
  const mayBeRenamed = game && kept(keyOf(game)) && (await gameSettings(game)).renamed;
  const renamed = mayBeRenamed ? await fetchJson(gameUrl("renamed.json", game)) : {};
  const { characters, active } = kept(keyOf(game)) ?? {};
  const listed = Array.isArray(characters) ? characters.filter(Boolean) : [];
  const roster = { characters: listed.map((data) => characterFrom(data, renamed)), active };
  if (change) {
    change(roster);
    keep(keyOf(game), roster);
  }
  return roster;
}

/** The character in use, or a blank one. @param {Roster} roster */
export const activeIn = ({ characters, active }) =>
  characters.find(({ id }) => id === active) ?? characters[0] ?? characterFrom();

/**
 * Changes the character in use. A first change makes one.
 * @param {string} game @param {(character: Character) => unknown} change
 */
export const changeCharacter = (game, change) =>
  withRoster(game, (roster) => {
    if (!roster.characters.length) roster.characters.push(characterFrom({ id: "first" }));
    change(activeIn(roster));
  });

/** Calls `listener` after a change in this tab or another. @param {string} game @param {() => void} listener */
export const onRosterChange = (game, listener) => watch(keyOf(game), listener);

/** Says why changes will not outlast the page, if they will not. @param {string} game */
export function unsavedWarning(game) {
  if (isForeign(keyOf(game)))
    return "A later version of this site saved your characters. Changes last only on this page.";
  return unkept.has(keyOf(game)) ? "This browser is not saving. Changes last only on this page." : "";
}
