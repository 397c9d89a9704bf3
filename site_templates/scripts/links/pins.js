// What the reader has pinned to a game's GM screen. A pin is a ref: "kind/id", "rules/page" or "rules/page#heading".
import { element, icon } from "../dom.js";
import { gameId, gameUrl } from "../site.js";
import { onStoredChange, readStored, writeStored } from "../storage.js";
import { decoded } from "./decoded.js";

export const MOST_PINS = 100; // a longer link is more than some hosts take
const FORMAT = 1;
const KEY = `pins:${gameId}`;
const REF = /^[\p{L}\p{M}\p{N}_-]+\/[\p{L}\p{M}\p{N}_-]+(#[\p{L}\p{M}\p{N}_-]+)?$/u;

/**
 * @param {unknown[]} refs
 * @returns {string[]} those that are well formed, each once
 */
export const validRefs = (refs) =>
  [...new Set(refs.filter((ref) => typeof ref === "string" && REF.test(ref)))].map(String);

/**
 * @param {{href: string}} address
 * @returns {string | undefined} if it is the address of an entry or a rule of this game
 */
export function refOf({ href }) {
  const root = gameUrl("").href;
  const [, path, hash = ""] = href.slice(root.length).match(/^([^?#]+)\/(?:index\.html)?(?:\?[^#]*)?(#.+)?$/) ?? [];
  if (!path || !href.startsWith(root)) return;
  return validRefs([decoded(path.startsWith("rules/") ? path + hash : path)])[0];
}

export function readPins() {
  const stored = readStored(KEY);
  return stored?.format === FORMAT && Array.isArray(stored.pins) ? validRefs(stored.pins) : [];
}

/**
 * @param {string[]} pins
 * @returns {string} what the reader should know, if anything went wrong
 */
export function writePins(pins) {
  if (readStored(KEY)?.format > FORMAT) return "Your pins are from a newer version of this site. Reload the page.";
  if (pins.length > MOST_PINS) return `A screen holds ${MOST_PINS} pins at most. Unpin some first.`;
  const kept = writeStored(KEY, { format: FORMAT, pins });
  dispatchEvent(new Event("rb:pins"));
  return kept ? "" : "This browser stores nothing for the site, so pins last only until you leave the page.";
}

/** @param {() => void} listener */
export function onPinsChange(listener) {
  addEventListener("rb:pins", listener);
  onStoredChange(KEY, listener);
}

/**
 * @param {{href: string}} address
 * @param {string} [heading] makes it the small button beside this heading
 */
export function pinButton(address, heading) {
  const ref = refOf(address) ?? "";
  const looks = heading
    ? { class: "rb-heading-tool", title: "Pin", "aria-label": `Pin ${heading}` }
    : { class: "rb-button" };
  const onclick = async () => {
    const pins = readPins();
    const pinned = pins.includes(ref);
    const trouble = writePins(pinned ? pins.filter((pin) => pin !== ref) : [...pins, ref]);
    const { notify } = await import("./notice.js");
    if (trouble || pinned) notify(trouble || "Unpinned.");
    else notify("Pinned to your ", element("a", { href: gameUrl("screen/").href }, "GM screen"), ".");
  };
  const attributes = { type: "button", "data-pin": ref, "aria-pressed": String(readPins().includes(ref)), onclick };
  return element("button", { ...attributes, ...looks }, icon("pin-outline"), !heading && "Pin");
}

onPinsChange(() => {
  const pins = readPins();
  for (const button of document.querySelectorAll("[data-pin]")) {
    button.ariaPressed = String(pins.includes(button.getAttribute("data-pin") ?? ""));
  }
});
