// The service worker. It is registered when a reader first saves a game, and leaves with the last copy.
import { allCopies, Copy } from "./copy.js";
import { heldBy, holdCount, releaseAll, releaseClosed } from "./holds.js";
import { liveVersions } from "./network.js";
import { discard, exclusively, refresh, statusOf } from "./saving.js";
import { fileUrl, siteRoot, worker } from "./scope.js";
import { serveFile, servePage } from "./serving.js";

const MOST_HOLDS = 50;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(siteRoot.href)) return;
  if (mode !== "navigate") return event.respondWith(serveFile(event));
  const live = liveVersions();
  const page = servePage(event, live);
  event.respondWith(page);
  event.waitUntil(Promise.allSettled([catchUp(live), page]).then(clearOldVersions));
});

worker.addEventListener("message", (event) => event.waitUntil(answer(event)));

/** @param {ExtendableMessageEvent} event */
async function answer({ data: { action, game }, ports: [port], source }) {
  if (action === "wake") return (await heldBy(/** @type {Client} */ (source).id)) ?? source?.postMessage("released");
  if (action === "check") return catchUp(liveVersions());
  const copy = new Copy(game);
  if (action === "remove") await remove(copy);
  if (action === "save") await Promise.all([copy.open(), worker.clients.claim()]);
  const { wanted, saved, trouble } = await statusOf(copy);
  // The browser may have stopped the worker halfway through.
  const { current, versions } = await copy.state();
  const unfinished = wanted && !trouble && (!saved || current !== versions.at(-1));
  const saving = (action === "save" || unfinished) && refresh(copy);
  port.postMessage(await statusOf(copy));
  await saving;
}

/**
 * Updates each copy that the host has another version of, and removes those of games that the site has dropped.
 * @param {Promise<import("./network.js").Versions>} live
 */
async function catchUp(live) {
  const versions = await live;
  const update = async (/** @type {Copy} */ copy) => {
    if (!Object.hasOwn(versions, copy.game)) await remove(copy);
    else if ((await copy.state()).current !== versions[copy.game]) await refresh(copy).then(() => tellOutdated(copy));
  };
  await Promise.all((await allCopies()).map(update));
}

/**
 * Tells the open pages that came from an earlier version, as one does on a slow network.
 * @param {Copy} copy
 */
async function tellOutdated(copy) {
  const old = await copy.oldVersions();
  for (const client of await worker.clients.matchAll()) {
    const held = (await heldBy(client.id))?.[copy.game];
    const inGame = client.url.startsWith(`${fileUrl(copy.game)}/`);
    if (inGame && held && old.includes(held)) client.postMessage("outdated");
  }
}

/** @param {Copy} copy */
async function remove(copy) {
  await discard(copy);
  if (!(await allCopies()).length) await Promise.all([releaseAll(), worker.registration.unregister()]);
}

async function clearOldVersions() {
  const copies = await allCopies();
  if (!copies.length) return releaseAll();
  if ((await holdCount()) > MOST_HOLDS) await releaseClosed();
  for (const copy of copies) {
    if (!(await copy.oldVersions()).length) continue;
    await exclusively(copy, async () => {
      const held = await releaseClosed();
      const unused = (await copy.oldVersions()).filter((version) => !held.includes(version));
      if (unused.length) await copy.drop(unused);
    });
  }
}
