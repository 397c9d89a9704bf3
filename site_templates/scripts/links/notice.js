// A short message that goes away by itself.
import { element } from "../dom.js";

const SHOWN_MS = 4000;
const notice = element("p", { class: "rb-notice", role: "status", popover: "manual" });
let timer = 0;

/** Where to put something that floats: all that is outside an open modal dialog is inert. */
export const floatingHost = () => [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;

/** @param {(Node | string)[]} parts */
export function notify(...parts) {
  notice.replaceChildren();
  floatingHost().append(notice);
  notice.showPopover();
  requestAnimationFrame(() => notice.replaceChildren(...parts)); // a screen reader speaks only changes to what shows
  clearTimeout(timer);
  timer = setTimeout(() => notice.remove(), SHOWN_MS);
}
