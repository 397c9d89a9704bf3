// Copies links and stat blocks.
import { element } from "../dom.js";
import { levelsIn } from "../fragments.js";
import { discordMessage } from "./discord.js";
import { floatingHost, notify } from "./notice.js";

/** @param {URL} url */
export const copyLink = (url) => copy(url.href, "Link copied.");

/** @param {HTMLElement} entry */
export const copyPageLink = (entry) => copyLink(pageLink(entry));

/**
 * @param {HTMLElement} entry
 * @param {HTMLElement} asWritten the same, before scripts changed it
 */
export function copyAsText(entry, asWritten) {
  const link = pageLink(entry);
  return copy(discordMessage(asWritten, link.href, levelsIn(link, entry)), "Copied, ready to paste into chat.");
}

/**
 * This page's address with the entry's level, and without whatever else it has picked up.
 * @param {HTMLElement} entry
 */
function pageLink(entry) {
  const link = new URL(".", location.href);
  for (const [name, level] of levelsIn(new URL(location.href), entry)) link.searchParams.set(name, String(level));
  return link;
}

/**
 * @param {string} text
 * @param {string} done
 */
async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelecting(text)) return offerToCopy(text);
  }
  notify(done);
}

/**
 * Browsers have no `navigator.clipboard` on plain http, such as a laptop that serves the table.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = element("textarea", { class: "rb-unseen", readonly: true, style: "position:fixed;top:0" }, text);
  floatingHost().append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

/** @param {string} text */
function offerToCopy(text) {
  const field = element("textarea", { class: "rb-input", readonly: true, rows: 6 }, text);
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { class: "rb-copy-by-hand", "aria-label": "Copy", onclose: () => dialog.remove() },
    element("label", {}, "The browser did not let the page copy this. Copy it from here.", field),
    element("button", { type: "button", class: "rb-button", onclick: () => dialog.close() }, "Close"),
  );
  document.body.append(dialog);
  dialog.showModal();
  field.select();
}
