// When previews open and close. A link inside a preview opens another on top of it.
import { announceContent, loadStyles } from "../dom.js";
import { fetchPage } from "../fragments.js";
import { placeBeside, previewPanel } from "./preview-panel.js";

const DWELL_MS = 300; // long enough that passing over a link, or tabbing past it, opens nothing
const LINGER_MS = 300; // long enough to cross from the link to its preview
const TAB_STOPS = "a[href], button:enabled, input:enabled, select:enabled, summary, [tabindex='0']";

/**
 * @typedef {object} Preview
 * @property {HTMLAnchorElement} link
 * @property {HTMLElement} panel
 * @property {"pointer" | "focus" | "reader"} heldBy what keeps it open. The reader holds one that was tapped or clicked in.
 */

/** @type {Preview[]} the topmost last */
const open = [];
const styled = loadStyles("links/preview.css");
let opening = 0;
let leaving = 0;
/** @type {Element | null} A link that has just got the focus back from its preview, and so should not reopen it. */
let returnedTo = null;

/**
 * @param {HTMLAnchorElement} link
 * @param {Event} event the pointer or the focus reaching it
 */
export function previewSoon(link, event) {
  const heldBy = event.type === "focusin" ? "focus" : "pointer";
  if (heldBy === "focus" && link === returnedTo) return;
  clearTimeout(opening);
  opening = setTimeout(async () => {
    const wanted = () => link.matches(heldBy === "focus" ? ":focus" : ":hover") && link.ariaExpanded !== "true";
    if (!wanted()) return;
    await Promise.allSettled([styled, fetchPage(new URL(link.href))]); // so that it opens at its full size
    if (wanted()) await show(link, heldBy);
  }, DWELL_MS);
}

/** @param {HTMLAnchorElement} link */
export async function previewAsSheet(link) {
  await styled;
  await show(link, "reader");
}

/**
 * @param {HTMLAnchorElement} link
 * @param {Preview["heldBy"]} heldBy
 */
async function show(link, heldBy) {
  closeFrom(depthOf(link));
  const depth = open.length;
  const { panel, filled } = previewPanel(link, () => closeFrom(depth));
  open.push({ link, panel, heldBy });
  link.ariaExpanded = "true";
  panel.classList.toggle("rb-preview-sheet", heldBy === "reader");
  (link.closest("dialog") ?? document.body).append(panel); // all that is outside a modal dialog is inert
  panel.showPopover();
  if (heldBy === "reader") panel.focus({ preventScroll: true });
  await filled;
  announceContent(panel);
  place();
}

/** @param {Preview} preview */
const isSheet = ({ panel }) => panel.matches(".rb-preview-sheet");

function place() {
  for (const preview of open) if (!isSheet(preview)) placeBeside(preview.panel, preview.link);
}

/**
 * @param {EventTarget | null} node
 * @returns {number} how many previews must stay open for it to show
 */
const depthOf = (node) => open.findIndex(({ panel }) => node instanceof Node && panel.contains(node)) + 1;

/** @param {number} depth how many previews stay open */
function closeFrom(depth) {
  for (const { link, panel } of open.splice(depth).reverse()) {
    link.ariaExpanded = null;
    if (panel.contains(document.activeElement)) {
      returnedTo = link;
      link.focus({ preventScroll: true });
    }
    panel.remove();
  }
}

/**
 * Closes the previews that have lost what held them open.
 * @param {Preview["heldBy"]} heldBy
 * @param {string} selector
 */
function closeAbandoned(heldBy, selector) {
  const stays = (/** @type {Preview} */ preview) =>
    preview.heldBy !== heldBy || preview.link.matches(selector) || preview.panel.matches(selector);
  closeFrom(open.findLastIndex(stays) + 1);
}

/**
 * Whether it is in something that floats over the previews, such as the result of a roll.
 * @param {EventTarget | null} node
 */
function isOverPreviews(node) {
  const floating = node instanceof Element && node.closest("dialog, [popover]:popover-open");
  return floating && !depthOf(node) && !floating.contains(open[0].link);
}

/**
 * Tab goes from a link through its preview and on, as if the preview followed the link in the page.
 * @param {KeyboardEvent} event
 * @param {Preview} preview
 */
function tabThrough(event, { link, panel }) {
  const stops = /** @type {HTMLElement[]} */ ([...panel.querySelectorAll(TAB_STOPS)]);
  if (!event.shiftKey && event.target === link) {
    event.preventDefault();
    stops[0].focus();
  } else if (!event.shiftKey && event.target === stops.at(-1)) {
    closeFrom(open.length - 1);
  } else if (event.shiftKey && (event.target === stops[0] || event.target === panel)) {
    event.preventDefault();
    link.focus();
  }
}

addEventListener(
  "keydown",
  (event) => {
    clearTimeout(opening);
    const top = open.at(-1);
    if (!top || isOverPreviews(event.target)) return;
    if (event.key === "Tab") tabThrough(event, top);
    if (event.key !== "Escape") return;
    event.preventDefault(); // a dialog under the preview stays open
    event.stopPropagation();
    closeFrom(open.length - 1);
  },
  true,
);

addEventListener("pointerout", () => {
  clearTimeout(leaving);
  if (open.length) leaving = setTimeout(() => closeAbandoned("pointer", ":hover"), LINGER_MS);
});

addEventListener("focusin", ({ target }) => {
  if (target === returnedTo) return;
  returnedTo = null;
  if (open.length && !isOverPreviews(target)) closeAbandoned("focus", ":focus-within");
});

// On the way down, while the target is still in the page. A scroll by finger makes no click, so it closes nothing.
addEventListener(
  "click",
  (event) => {
    const { target } = event;
    clearTimeout(opening);
    if (!open.length || isOverPreviews(target) || open.some(({ link }) => link === target)) return;
    if (open.slice(depthOf(target)).some(isSheet)) {
      event.preventDefault(); // what is behind a sheet is dimmed, and a tap on it only closes the sheet
      event.stopPropagation();
    }
    closeFrom(depthOf(target));
    for (const preview of open) preview.heldBy = "reader";
  },
  true,
);

addEventListener("scroll", ({ target }) => depthOf(target) < open.length && place(), true);
addEventListener("resize", place);
addEventListener(
  "close",
  ({ target }) => target instanceof Node && target.contains(open[0]?.link ?? null) && closeFrom(0),
  true,
);
for (const leavingPage of ["pagehide", "hashchange"]) addEventListener(leavingPage, () => closeFrom(0));
