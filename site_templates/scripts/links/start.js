// Listens for the use of links, and adds the buttons that copy and pin. Previews and copying load on first use.
import { element, icon } from "../dom.js";
import { pinButton, refOf } from "./pins.js";

const previews = () => import("./previews.js");
const sharing = () => import("./sharing.js");
let byFinger = false; // Safari reports every click as a mouse's

/** @param {Event} event */
function previewLink({ target }) {
  const link = target instanceof Element && target.closest("a.rb-link");
  return link instanceof HTMLAnchorElement && !link.closest("[data-no-preview]") && refOf(link) ? link : null;
}

/** @param {PointerEvent | FocusEvent} event */
function attend(event) {
  const link = previewLink(event);
  const counts = event instanceof PointerEvent ? event.pointerType !== "touch" : link?.matches(":focus-visible");
  // With no network the link is still a link.
  if (link && counts) previews().then((loaded) => loaded.previewSoon(link, event), console.warn);
}

addEventListener("pointerover", attend);
addEventListener("focusin", attend);
addEventListener("pointerdown", (event) => (byFinger = event.pointerType !== "mouse"), true);
addEventListener("click", (event) => {
  const link = byFinger && event.detail && !event.defaultPrevented && previewLink(event);
  if (!link || link.ariaExpanded === "true") return;
  event.preventDefault();
  previews().then(
    (loaded) => loaded.previewAsSheet(link),
    () => location.assign(link.href),
  );
});

/**
 * Its code loads as the pointer nears, because Safari lets a page copy only straight after a click.
 * @param {(loaded: Awaited<ReturnType<typeof sharing>>) => unknown} copy
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
const copyButton = (copy, attributes, ...children) =>
  element(
    "button",
    { type: "button", class: "rb-button", onpointerenter: sharing, onclick: () => sharing().then(copy), ...attributes },
    ...children,
  );

const entry = /** @type {HTMLElement | null} */ (document.querySelector(".rb-entry:not(.rb-embedded)"));
if (entry) {
  const asWritten = /** @type {HTMLElement} */ (entry.cloneNode(true)); // before the dice add their controls
  document.querySelector("[data-entry-tools]")?.prepend(
    copyButton((loaded) => loaded.copyPageLink(entry), {}, icon("link-variant"), "Copy link"),
    copyButton((loaded) => loaded.copyAsText(entry, asWritten), {}, icon("content-copy"), "Copy as text"),
    pinButton(location),
  );
}

for (const heading of document.querySelectorAll(
  ".rb-rules h1, .rb-prose :is(h2,h3,h4,h5,h6)[id], [id].rb-block > h2",
)) {
  const id = heading.id || heading.parentElement?.id;
  const url = new URL(id ? `#${id}` : "", location.origin + location.pathname);
  const name = heading.textContent;
  const attributes = { class: "rb-heading-tool", title: "Copy link", "aria-label": `Copy the link to ${name}` };
  heading.ariaLabel = name; // or the buttons' names would be read as part of it
  heading.append(copyButton((loaded) => loaded.copyLink(url), attributes, icon("link-variant")));
  if (heading.closest(".rb-rules")) heading.append(pinButton(url, name));
}
