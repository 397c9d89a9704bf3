// Copying text, wherever the site is served from.
import { element } from "../dom.js";
import { floatingHost, notify } from "./notice.js";

/**
 * @param {string} text
 * @param {string} done
 */
export async function copy(text, done) {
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
