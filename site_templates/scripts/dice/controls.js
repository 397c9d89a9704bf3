// The small controls that the tray and the tables are made of.
import { element } from "../dom.js";

/** @param {string} label @param {(event: Event) => unknown} onclick @param {Node} [picture] Stands in for the label. */
export function button(label, onclick, picture) {
  const naming = picture ? { "aria-label": label, title: label } : {};
  return element("button", { type: "button", class: "rb-button", onclick, ...naming }, picture ?? label);
}

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => element("label", { class: "rb-field" }, element("span", {}, label), control);
