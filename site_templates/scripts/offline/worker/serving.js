// Answers requests. A page comes from the network if that is quick, and from the saved copy otherwise.
import { decoded } from "../../links/decoded.js";
import { allCopies } from "./copy.js";
import { heldBy, hold } from "./holds.js";
import { fileUrl, pause, siteRoot } from "./scope.js";

/** @import {Versions} from "./network.js" */

const NOT_SAVED = "assets/offline/index.html";
const PATIENCE_MS = { reload: 2000, usual: 1000, afterSlowAnswer: 150 };

let lastWasSlow = false;

/**
 * @param {FetchEvent} event
 * @param {Promise<Versions>} live
 */
export async function servePage({ request, resultingClientId }, live) {
  const current = await currentVersions();
  const path = pathOf(request.url);
  const saved = await savedFile(path, current);
  const online = saved ? await pageInTime(request, live) : await unsavedPage(request);
  await hold(resultingClientId, online?.versions ?? current);
  return online?.page ?? saved ?? standIn(request, path, current);
}

/** @param {FetchEvent} event */
export async function serveFile({ request, clientId, resultingClientId }) {
  const path = pathOf(request.url);
  const current = await currentVersions();
  const held = (await heldBy(clientId)) ?? current;
  if (resultingClientId) await hold(resultingClientId, held); // a worker that the page starts
  const saved = await savedFile(path, held);
  if (saved) return saved;
  // The page is newer than the copy. The browser's own cache may be as old as the copy, so it is asked to check.
  const inCopy = await savedFile(path, current);
  if (inCopy && path.startsWith("assets/rulebinder/")) return inCopy; // the folder is named for its contents
  return inCopy ? fetch(request.url, { cache: "no-cache" }) : fetch(request);
}

/** The version of each game that is whole. */
async function currentVersions() {
  /** @type {Versions} */
  const versions = {};
  for (const copy of await allCopies()) {
    const { current } = await copy.state();
    if (current) versions[copy.game] = current;
  }
  return versions;
}

/**
 * The file that an address stands for, whatever its query.
 * @param {string} address
 */
const pathOf = (address) =>
  decoded(new URL(address).pathname.slice(siteRoot.pathname.length)).replace(/(^|\/)$/, "$1index.html");

/**
 * @param {string} path
 * @param {Versions} versions
 */
async function savedFile(path, versions) {
  for (const copy of await allCopies()) {
    const files = (await copy.index(versions[copy.game]))?.files;
    const response = files && Object.hasOwn(files, path) && (await copy.file(path, files[path]));
    if (response) return response;
  }
}

/**
 * The host's page and the versions that go with it, unless the host fails or keeps the reader waiting.
 * @param {Request} request
 * @param {Promise<Versions>} live
 */
function pageInTime(request, live) {
  const isReload = request.cache === "no-cache" || request.cache === "reload";
  const patience = PATIENCE_MS[isReload ? "reload" : lastWasSlow ? "afterSlowAnswer" : "usual"];
  const whole = async () => {
    const signal = AbortSignal.timeout(PATIENCE_MS.reload);
    // By address: given the request itself, Chromium may answer with what it preloaded from its own cache.
    const page = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal });
    await page.clone().arrayBuffer(); // a connection can also stall halfway through
    const versions = await live;
    return page.ok || page.status === 404 || page.type === "opaqueredirect" ? { page, versions } : undefined;
  };
  const answer = whole().catch(() => undefined);
  Promise.race([answer.then(() => false), pause(PATIENCE_MS.usual).then(() => true)]).then((slow) => {
    lastWasSlow = slow;
  });
  return Promise.race([answer, pause(patience).then(() => undefined)]);
}

/**
 * It holds no version, so all that it asks for comes from the network, as it would with nothing saved.
 * @param {Request} request
 */
const unsavedPage = (request) =>
  fetch(request).then(
    (page) => ({ page, versions: {} }),
    () => undefined,
  );

/**
 * For a page that neither the network nor a copy has.
 * @param {Request} request
 * @param {string} path
 * @param {Versions} current
 */
async function standIn(request, path, current) {
  if (await savedFile(`${path}/index.html`, current)) {
    const url = new URL(request.url);
    url.pathname += "/";
    return Response.redirect(url);
  }
  const apology = await savedFile(NOT_SAVED, current);
  if (!apology) return Response.error();
  const html = (await apology.text())
    .replace("<head>", () => `<head><base href="${fileUrl(NOT_SAVED)}">`)
    .replace(/data-game-copy="([^"]*)\/" hidden/g, (whole, game) =>
      Object.hasOwn(current, decoded(game)) ? "" : whole,
    );
  return new Response(html, { status: 503, headers: apology.headers });
}
