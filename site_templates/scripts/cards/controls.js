// Small parts that the builder's panels share.
/** @import {Child} from "../dom.js" */
import { element } from "../dom.js";
import { DeckError } from "./deck.js";

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/** @param {Child} content @param {() => unknown} onclick @param {Record<string, string | boolean>} [attributes] */
export const button = (content, onclick, attributes = {}) =>
  element("button", { type: "button", class: "rb-button", onclick, ...attributes }, content);

/** @param {Child[]} children */
export const hint = (...children) => element("p", { class: "rb-cards-hint" }, ...children);

/** Shows a notice in place of the last on that topic, or with no text removes it. @param {string} topic @param {string} [text] @param {Child[]} controls */
export function notify(topic, text, ...controls) {
  const notices = byId("_notices");
  const last = notices.querySelector(`[data-topic="${topic}"]`);
  const notice = element("div", { "data-topic": topic }, element("span", {}, text), ...controls);
  if (text && !notice.querySelector("input") && last?.isEqualNode(notice)) return; // or it would be read out again
  if (last?.contains(document.activeElement)) byId("_share").focus();
  last?.remove();
  if (text) notices.append(notice);
}

/** Replaces what `node` holds, and keeps the focus on the control with the same `data-key`, or else near it. @param {HTMLElement} node @param {Child[]} children */
export function redraw(node, ...children) {
  const controls = () => /** @type {HTMLElement[]} */ ([...node.querySelectorAll("button, input, select")]);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const [place, scrolled] = [controls().indexOf(focused), node.querySelector(".rb-cards-list")?.scrollTop ?? 0];
  const fresh = element("div", { id: node.id }, ...children);
  // Typing in a field redraws as the next click starts, and a button replaced under the pointer would lose that click.
  if (fresh.isEqualNode(node)) return;
  node.replaceChildren(...fresh.childNodes);
  node.querySelector(".rb-cards-list")?.scrollTo(0, scrolled);
  if (place < 0) return;
  const same = controls().find(({ dataset }) => dataset.key && dataset.key === focused.dataset.key);
  (same ?? controls()[place] ?? controls().at(-1) ?? node.closest("details")?.querySelector("summary"))?.focus();
}

/** @param {unknown} error */
export const messageOf = (error) =>
  error instanceof DeckError
    ? error.message
    : `The cards could not be loaded. Check the connection, then reload. (${error})`;
