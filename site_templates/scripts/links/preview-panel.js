// What a preview looks like, and where it stands.
import { element, icon } from "../dom.js";
import { fetchExcerpt } from "../fragments.js";
import { pinButton } from "./pins.js";

const GAP = 6;
const MARGIN = 10;

/**
 * @param {HTMLAnchorElement} link
 * @param {() => void} close
 * @returns {{panel: HTMLElement, filled: Promise<void>}}
 */
export function previewPanel(link, close) {
  const body = element(
    "div",
    { class: "rb-preview-body", tabindex: 0 },
    element("p", { class: "rb-lead" }, "Loading…"),
  );
  const tools = element(
    "div",
    { class: "rb-preview-tools" },
    element("a", { class: "rb-button rb-primary", href: link.href }, "Open page", icon("arrow-right")),
    pinButton(link),
    element("button", { type: "button", class: "rb-button", onclick: close }, icon("close"), "Close"),
  );
  const name = `Preview of ${link.textContent}`;
  const attributes = {
    class: "rb-preview md-typeset",
    popover: "manual",
    role: "dialog",
    "aria-label": name,
    tabindex: -1,
  };
  const panel = element("div", { ...attributes, lang: link.closest("[lang]")?.getAttribute("lang") }, body, tools);
  const filled = fetchExcerpt(new URL(link.href))
    .catch(() =>
      element("p", { class: "rb-lead" }, "The preview did not load. Check your connection, or open the page."),
    )
    .then((excerpt) => body.replaceChildren(excerpt));
  return { panel, filled };
}

/**
 * Puts the panel under the link, or over it if there is more room there. It never covers the link.
 * @param {HTMLElement} panel
 * @param {HTMLAnchorElement} link
 */
export function placeBeside(panel, link) {
  const { clientWidth, clientHeight } = document.documentElement;
  const { top, bottom, left } = link.getBoundingClientRect();
  const above = top - GAP - MARGIN;
  const below = clientHeight - bottom - GAP - MARGIN;
  panel.style.removeProperty("--rb-room");
  const under = panel.offsetHeight <= below || below >= above;
  panel.style.setProperty("--rb-room", `${under ? below : above}px`);
  panel.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - panel.offsetWidth - MARGIN))}px`;
  panel.style.top = under ? `${bottom + GAP}px` : "auto";
  panel.style.bottom = under ? "auto" : `${clientHeight - top + GAP}px`;
}
