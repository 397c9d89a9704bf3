// What formulas come to with a character's numbers. types.js has the shapes.
/** @import {Values} from "./engine/types.js" */
/** @import {Character, Pick, Reader, Settings} from "./types.js" */
import { element } from "../dom.js";
import { fetchJson, gameId, gameSettings, gameUrl } from "../site.js";
import { attempt, FormulaError } from "./engine/faults.js";
import { parse } from "./engine/parse.js";
import { print } from "./engine/print.js";
import { substitute } from "./engine/substitute.js";
import { clamp, resolveValues } from "./engine/variables.js";
import { activeIn, withRoster } from "./roster.js";

const NO_GAME = { id: "", name: "", dice: {}, sheet: [], variables: {}, kinds: [], renamed: false };
const SCOPE = "[data-entry], [data-values]";

/** The entry that this page is about. */
export const pageEntry = document.querySelector("#_content > .rb-entry");

/** @param {Element | null} node @param {string} name @returns {Values} */
export const numbersOn = (node, name) => JSON.parse(node?.getAttribute(name) ?? "{}");

/** @param {string} game @param {string} kind @returns {Promise<Pick[]>} */
export const picksOf = (game, kind) => fetchJson(gameUrl(`${kind}/picks.json`, game));

/**
 * @param {string} [id] of a game
 * @param {Character} [chosen] One of roster.js's characters, in place of the one in use.
 * @returns {Promise<Reader>}
 */
export async function loadReader(id = gameId, chosen = undefined) {
  /** @type {Settings} */
  const game = id ? await gameSettings(id) : NO_GAME;
  const character = chosen ?? activeIn(await withRoster(id));
  const [picked, linked] = /** @type {Values[]} */ ([{}, {}]);
  const variables = Object.values(game.variables);
  for (const [kind, ref] of Object.entries(character.picks)) {
    if (!variables.some(({ from }) => from === kind)) continue;
    Object.assign(picked, (await picksOf(id, kind)).find((pick) => pick.ref === ref)?.values);
  }
  for (const [name, text] of new URLSearchParams(id === gameId ? location.search : "")) {
    if (Object.hasOwn(game.variables, name) && /^-?\d{1,9}(\.\d+)?$/.test(text)) linked[name] = Number(text);
  }
  return { game, character, picked, linked };
}

/**
 * The values of `names` at a place in the page. From the weakest: the character's, the address's, `data-values`.
 * @param {Element | null} node @param {Reader} reader @param {string[]} names @param {Values} [overrides]
 */
export function valuesAt(node, { game, character, picked, linked }, names, overrides) {
  const entry = node?.closest("[data-entry]") ?? null;
  /** @type {Record<string, number | null>} */
  let fixed = {};
  /** @type {Element | undefined} An entry with numbers of its own, which never borrows the reader's. */
  let owner;
  for (let scope = node?.closest(SCOPE); scope; scope = scope.parentElement?.closest(SCOPE)) {
    const kind = scope.getAttribute("data-entry")?.split("/")[0];
    const own = game.kinds.find(({ id }) => id === kind)?.variables ?? [];
    if (own.length) owner = scope;
    fixed = { ...Object.fromEntries(own.map((name) => [name, null])), ...numbersOn(scope, "data-values"), ...fixed };
  }
  const saved = owner && owner !== entry ? {} : character.entries[entry?.getAttribute("data-entry") ?? ""]?.levels;
  const maxima = numbersOn(entry, "data-levels");
  const given = { ...picked };
  for (const [name, variable] of Object.entries(game.variables)) {
    if (owner && variable.formula) continue;
    const isLevel = variable.per_entry && entry;
    const fromLink = !isLevel || !pageEntry || entry === pageEntry ? linked[name] : undefined;
    const value = fromLink ?? (isLevel ? saved : character.values)?.[name];
    if (typeof value === "number") given[name] = clamp(value, { ...variable, max: maxima[name] ?? variable.max });
  }
  return resolveValues(game, { ...given, ...fixed, ...overrides }, names);
}

/** The formula that `node` holds. @param {Element} node @param {Settings} game */
export const formulaOn = (node, game) =>
  parse(node.getAttribute("data-formula") ?? "", game, { check: node.hasAttribute("data-check") });

/** Ends a `[data-formula]` with what it comes to, if that is known. @param {Element} node @param {Reader} reader */
export function showWorked(node, reader) {
  const formula = formulaOn(node, reader.game);
  if (!formula.variables.length) return;
  const values = valuesAt(node, reader, formula.variables);
  const worked = attempt(() => print(substitute(formula, values)));
  node.querySelector(".rb-worked")?.remove();
  if (!(worked instanceof FormulaError)) node.append(element("span", { class: "rb-worked" }, ` → ${worked}`));
}
