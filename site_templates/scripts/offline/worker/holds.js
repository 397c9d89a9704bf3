// Each open page holds the version of each game that it was loaded from, and is given files of no other.
// Holds are stored, because the browser stops an idle worker while its pages stay open.
import { CACHE_PREFIX, siteRoot, worker } from "./scope.js";

/** @import {Versions} from "./network.js" */

const cacheName = `${CACHE_PREFIX}pages`;

/** @param {string} clientId */
const keyOf = (clientId) => `${siteRoot}?${clientId}`;

/** @type {(clientId: string, versions: Versions) => Promise<unknown>} */
export const hold = (clientId, versions) =>
  caches
    .open(cacheName)
    .then((cache) => cache.put(keyOf(clientId), Response.json(versions)))
    .catch(console.warn); // a full disk must not keep the page from opening

/** @type {(clientId: string) => Promise<Versions | undefined>} */
export const heldBy = async (clientId) => (await caches.match(keyOf(clientId), { cacheName }))?.json();

export const holdCount = async () => (await (await caches.open(cacheName)).keys()).length;

export const releaseAll = () => caches.delete(cacheName);

/** Forgets the pages that have closed, and gives the versions that the others hold. */
export async function releaseClosed() {
  const cache = await caches.open(cacheName);
  /** @type {string[]} */
  const held = [];
  for (const key of await cache.keys()) {
    const clientId = new URL(key.url).search.slice(1);
    if (await worker.clients.get(clientId)) held.push(...Object.values((await heldBy(clientId)) ?? {}));
    else await cache.delete(key);
  }
  return held;
}
