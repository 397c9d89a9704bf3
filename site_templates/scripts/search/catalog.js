// One game's search data, as render/search_data.py writes it. Names come first; stats and text follow behind.
import { normalize } from "../normalize.js";
import { allGames, fetchJson, gameId, gameUrl } from "../site.js";
import { unpunctuated } from "./words.js";

/**
 * @typedef {object} Group A run of items: a kind's entries, the rules sections, or the lists.
 * @property {number} start
 * @property {string} id
 * @property {string} label
 * @property {string} singular
 * @property {string} [icon]
 * @property {{key: string, label: string}[]} [fields] Only a kind has them.
 *
 * @typedef {object} Piece The text of a run of items.
 * @property {number} start
 * @property {string} file
 * @property {string[]} [texts]
 * @property {string[]} [normalized] each item's names, kind and stats on the first line, then its text
 * @property {Promise<void>} [loading]
 */

const PIECES_AT_ONCE = 3;

export class Catalog {
  /** @type {string[] | undefined} */
  stats;
  #failed = false;

  /**
   * @param {string} id
   * @param {{game: string, example: string, groups: Group[], labels: string, aliased: number[],
   *   addresses: Record<number, string>, stats: string, pieces: Piece[]}} data
   */
  constructor(id, data) {
    this.id = id;
    this.data = data;
    /** Every item's name, then every alias. */
    this.labels = data.labels ? data.labels.split("\n") : [];
    const normalized = normalize(data.labels);
    this.normalized = normalized.split("\n", this.labels.length);
    this.compact = unpunctuated(normalized).replaceAll(" ", "").split("\n", this.labels.length);
    this.size = this.labels.length - data.aliased.length;
    /** Items before this are entries. */
    this.entries = data.groups.find((group) => !group.fields)?.start ?? 0;
    this.root = gameUrl("", id).href;
  }

  /**
   * The labels that hold these letters, even across a space, or else these symbols.
   * @param {string} part
   */
  labelsWith(part) {
    const names = unpunctuated(part).trim() ? this.compact : this.normalized;
    const found = [];
    for (let label = 0; label < names.length; label++) if (names[label].includes(part)) found.push(label);
    return found;
  }

  /** @param {number} label */
  itemOf(label) {
    return label < this.size ? label : this.data.aliased[label - this.size];
  }

  /** @param {number} item */
  group(item) {
    return /** @type {Group} */ (this.data.groups.findLast((group) => group.start <= item));
  }

  /** @param {number} item */
  address(item) {
    const words = this.labels[item].toLowerCase().match(/[a-z0-9]+/g);
    return this.data.addresses[item] ?? `${this.group(item).id}/${words?.join("-")}/`;
  }

  /** @param {number} item */
  url(item) {
    return this.root + this.address(item);
  }

  /** @param {number} item */
  text(item) {
    const piece = this.data.pieces.findLast(({ start }) => start <= item);
    return piece?.texts?.[item - piece.start] ?? "";
  }

  async loadStats() {
    this.stats ??= /** @type {string[]} */ (await this.#fetch(this.data.stats));
    return this.stats;
  }

  /**
   * Loads a piece, and starts on the next few.
   * @param {number} number
   */
  loadPiece(number) {
    for (const piece of this.data.pieces.slice(number, number + PIECES_AT_ONCE)) {
      piece.loading ??= this.#read(piece);
      piece.loading.catch(() => {}); // whoever waits for this piece hears of it
    }
    return this.data.pieces[number].loading;
  }

  async loadText() {
    for (const number of this.data.pieces.keys()) await this.loadPiece(number);
  }

  /** @param {Piece} piece */
  async #read(piece) {
    const stats = await this.loadStats();
    const texts = /** @type {string[]} */ (await this.#fetch(piece.file));
    const heads = texts.map((_, at) => this.labels[piece.start + at]);
    this.data.aliased.forEach((item, at) => {
      if (item - piece.start in heads) heads[item - piece.start] += ` · ${this.labels[this.size + at]}`;
    });
    piece.texts = texts;
    piece.normalized = texts.map((text, at) => {
      const item = piece.start + at;
      return `${normalize(`${heads[at]} · ${this.group(item).singular} · ${stats[item]}`)}\n${normalize(text)}`;
    });
  }

  /** @param {string} file */
  #fetch(file) {
    return fetchJson(gameUrl(`search/${file}`, this.id)).catch((error) => {
      // A new deploy removes these files, and the browser may still hold the names that point to them.
      if (!this.#failed) catalogs.delete(this.id);
      this.#failed = true;
      outdated.add(this.id);
      throw error;
    });
  }
}

/** @type {Map<string, Catalog>} */
const catalogs = new Map();
/** @type {Set<string>} */
const outdated = new Set();

/**
 * One game's catalog, or for "" those of all games, the current one first. `missing` names those of all that failed.
 * @param {string} game
 */
export async function loadCatalogs(game) {
  if (game) return { catalogs: [await loadCatalog(game)], missing: [] };
  const games = (await allGames()).toSorted((a, b) => Number(b.id === gameId) - Number(a.id === gameId));
  const loaded = await Promise.all(games.map(({ id }) => loadCatalog(id).catch(() => undefined)));
  return {
    catalogs: loaded.filter((catalog) => catalog !== undefined),
    missing: games.filter((_, at) => !loaded[at]).map(({ name }) => name),
  };
}

/** @param {string} game */
async function loadCatalog(game) {
  const url = gameUrl("search/names.json", game);
  const data = await (outdated.has(game) && !catalogs.has(game) ? refetch(url) : fetchJson(url));
  const catalog = catalogs.get(game) ?? new Catalog(game, data);
  catalogs.set(game, catalog);
  return catalog;
}

/** With no network, the names that were read before still serve. */
const refetch = (/** @type {URL} */ url) =>
  fetch(url, { cache: "no-cache" })
    .then((response) => response.json())
    .catch(() => fetchJson(url));
