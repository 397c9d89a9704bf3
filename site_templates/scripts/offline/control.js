// The buttons that save a game, remove its copy and install the site.
import { element, icon } from "../dom.js";
import { gameId, siteRoot } from "../site.js";

/** @import {Status} from "./status.js" */

const POLL_MS = 250; // asking also keeps the worker alive through a long save
const TROUBLE = {
  network: "The connection was lost. What has been fetched is kept.",
  space: "This device has no room left for the game.",
  changing:
    "The site's files do not match each other, perhaps because it is being updated. Try again in a few minutes.",
};

/** @type {(mark: Node, label: string, onclick: () => unknown) => HTMLButtonElement} */
const button = (mark, label, onclick) =>
  element("button", { type: "button", class: "rb-button", onclick }, mark, label);

const save = button(icon("download"), "Save for offline", startSaving);
const remove = button(icon("delete-outline"), "Remove offline copy", () => act("remove"));
const message = element("span", { role: "status" });
const bar = element("progress", { "aria-label": "Files saved", hidden: true });
const count = element("span", { "aria-hidden": "true" });
let polling = 0;

/**
 * @param {Element} slot
 * @param {Promise<{prompt: () => unknown}>} installPrompt
 */
export function showControl(slot, installPrompt) {
  remove.hidden = true;
  slot.append(save, remove, element("span", { class: "rb-offline-status" }, message, bar, count));
  installPrompt.then((offer) => {
    const install = button(icon("cellphone-arrow-down"), "Install", () => {
      offer.prompt();
      install.remove();
    });
    remove.after(install);
  });
  if (!navigator.serviceWorker) return;
  act("status");
  addEventListener("online", () => act("status"));
  document.addEventListener("visibilitychange", () => act("status"));
}

async function startSaving() {
  if (!navigator.serviceWorker) {
    message.textContent = isSecureContext
      ? "This browser cannot keep a site offline, or cannot in a private window."
      : "Browsers keep a site offline only if its address starts with https.";
    return;
  }
  message.textContent = "Saving…";
  try {
    navigator.storage.persist(); // or the browser may drop the copy when space runs low
    const registration = await navigator.serviceWorker.register(new URL("service-worker.js", siteRoot), {
      type: "module",
    });
    await activation(registration);
  } catch {
    message.textContent =
      "Saving could not start. Check the connection, and that the browser lets this site store data.";
    return;
  }
  await act("save");
}

/**
 * Not `serviceWorker.ready`: that may be the worker of another site, in a folder above this one.
 * @param {ServiceWorkerRegistration} registration
 */
async function activation({ active, installing, waiting }) {
  const worker = active ?? installing ?? waiting;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The service worker did not install");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

/** @param {"status" | "save" | "remove"} action */
async function act(action) {
  const registration = await navigator.serviceWorker.getRegistration(siteRoot).catch(() => undefined);
  if (registration?.scope !== siteRoot.href) return show({ saved: false, wanted: false });
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => show(data);
  registration.active?.postMessage({ action, game: gameId }, [port2]);
}

/** @param {Status} status */
function show({ saved, wanted, progress, trouble }) {
  const hadFocus = [save, remove].some((one) => one === document.activeElement);
  save.hidden = Boolean(progress) || (saved && !trouble);
  remove.hidden = !wanted;
  remove.lastChild?.replaceWith(progress && !saved ? "Cancel" : "Remove offline copy");
  if (hadFocus) (save.hidden ? remove : save).focus();

  bar.hidden = !progress;
  bar.max = progress?.total || 1;
  bar.value = progress?.done ?? 0;
  count.textContent = progress?.total
    ? `${progress.done.toLocaleString()} of ${progress.total.toLocaleString()} files`
    : "";

  let words = saved ? "Saved for offline use." : "";
  if (progress) words = saved ? "Updating the saved copy…" : "Saving…";
  else if (trouble)
    words = `${saved ? "The saved copy works, but is not the newest." : "Not saved."} ${TROUBLE[trouble]}`;
  if (message.textContent !== words) message.textContent = words;

  clearInterval(polling);
  if (progress) polling = setInterval(act, POLL_MS, "status"); // a worker that is stopped leaves a question unanswered
}
