// A game's saved copy. Each file is stored under its digest, so versions share what did not change, and one write of
// the state switches from one version to the next.
import { CACHE_PREFIX, fileUrl, siteRoot } from "./scope.js";

/** @typedef {{version: string, files: Record<string, string>}} Index a digest for each path from the site's root */
/** @typedef {{current?: string, versions: string[]}} State `versions` ends with the one that was last fetched */

const GAME_PREFIX = `${CACHE_PREFIX}game `;

/** @type {Map<string, Index>} by version. An index never changes, and may be large. */
const indexes = new Map();

/** @type {(path: string, digest: string) => string} */
const fileKey = (path, digest) => `${fileUrl(path)}?${digest}`;
/** @param {string} version */
const indexKey = (version) => `${siteRoot}?index=${version}`;
const STATE_KEY = `${siteRoot}?state`;

/** The copies that the reader has asked for, whole or not. */
export async function allCopies() {
  const names = (await caches.keys()).filter((name) => name.startsWith(GAME_PREFIX));
  return names.map((name) => new Copy(name.slice(GAME_PREFIX.length)));
}

export class Copy {
  /** @type {Promise<Cache> | undefined} */
  #opened;

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.cacheName = GAME_PREFIX + game;
  }

  /** Opening a cache creates it, so only writing does. */
  open() {
    this.#opened ??= caches.open(this.cacheName);
    return this.#opened;
  }

  /** @param {string} key */
  #read = (key) => caches.match(key, { cacheName: this.cacheName });

  /** @type {(key: string, response: Response) => Promise<void>} */
  #write = async (key, response) => (await this.open()).put(key, response);

  exists = () => caches.has(this.cacheName);

  remove = () => caches.delete(this.cacheName);

  /** @returns {Promise<State>} */
  state = async () => (await this.#read(STATE_KEY))?.json() ?? { versions: [] };

  /** @param {State} state */
  #setState = (state) => this.#write(STATE_KEY, Response.json(state));

  /** @param {string | undefined} version */
  async index(version) {
    if (!version) return undefined;
    const index =
      indexes.get(version) ?? /** @type {Index | undefined} */ (await (await this.#read(indexKey(version)))?.json());
    if (index) indexes.set(version, index);
    return index;
  }

  /** @type {(path: string, digest: string) => Promise<Response | undefined>} */
  file = (path, digest) => this.#read(fileKey(path, digest));

  /** @type {(path: string, digest: string, response: Response) => Promise<void>} */
  putFile = (path, digest, response) => this.#write(fileKey(path, digest), response);

  /**
   * Records a version before its files arrive, so that they can be cleared away even if it is never finished.
   * @param {Index} index
   */
  async begin(index) {
    const { current, versions } = await this.state();
    await this.#write(indexKey(index.version), Response.json(index));
    await this.#setState({ current, versions: [...versions.filter((one) => one !== index.version), index.version] });
  }

  /** @param {string} version all of whose files are stored */
  commit = async (version) => this.#setState({ ...(await this.state()), current: version });

  /** The versions that are neither current nor being fetched. */
  async oldVersions() {
    const { current, versions } = await this.state();
    return versions.slice(0, -1).filter((version) => version !== current);
  }

  /** @param {string[]} dropped */
  async drop(dropped) {
    const { current, versions } = await this.state();
    const kept = versions.filter((version) => !dropped.includes(version));
    const keptIndexes = await Promise.all(kept.map((version) => this.index(version)));
    const cache = await this.open();
    for (const version of dropped) {
      for (const [path, digest] of Object.entries((await this.index(version))?.files ?? {})) {
        if (!keptIndexes.some((index) => index?.files[path] === digest)) await cache.delete(fileKey(path, digest));
      }
      await cache.delete(indexKey(version));
      indexes.delete(version);
    }
    await this.#setState({ current, versions: kept });
  }
}
