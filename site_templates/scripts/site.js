// Where the site and the current game are, and their data files.

/** The site's root. This file is in `assets/rulebinder/<version>/`. */
export const siteRoot = new URL("../../../", import.meta.url);

/** The game that this page belongs to, or "". */
export const gameId = document.querySelector("[data-game]")?.getAttribute("data-game") ?? "";

/**
 * @param {string} path under the game, such as "skills/spark/"
 * @param {string} [game]
 */
export const gameUrl = (path, game = gameId) => new URL(`./${encodeURIComponent(game)}/${path}`, siteRoot);

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * Fetches once. A failure is forgotten, so that asking again tries again.
 * @template T
 * @param {URL} url
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
export function fetchOnce(url, read) {
  let pending = loaded.get(url.href);
  if (!pending) {
    pending = fetch(url).then((response) => {
      if (!response.ok) throw new Error(`${url.pathname} answered ${response.status}`);
      return read(response);
    });
    loaded.set(url.href, pending);
    pending.catch(() => loaded.delete(url.href));
  }
  return pending;
}

/**
 * @param {URL} url
 * @returns {Promise<any>}
 */
export const fetchJson = (url) => fetchOnce(url, (response) => response.json());

/** @returns {Promise<{id: string, name: string}[]>} */
export const allGames = () => fetchJson(new URL("assets/games.json", siteRoot));

/** What render/game_settings.py writes for a game. */
export const gameSettings = (game = gameId) => fetchJson(gameUrl("game.json", game));
