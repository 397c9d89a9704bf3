// Opens the search box at once, so that no key is lost while the rest of search loads.
import { element, icon } from "../dom.js";
import { fetchJson, gameId, gameUrl } from "../site.js";

/**
 * @typedef {object} Box
 * @property {HTMLDialogElement} dialog
 * @property {HTMLInputElement} input
 * @property {HTMLElement} status
 * @property {string[]} keys pressed, and not yet acted on
 * @property {() => void} [onKey]
 */

/** @type {Box | undefined} */
let box;

function createBox() {
  const input = element("input", {
    role: "combobox",
    "aria-label": "Search",
    "aria-expanded": "false",
    "aria-autocomplete": "list",
    placeholder: "Search",
    inputmode: "search",
    enterkeyhint: "go",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const close = element("button", { type: "button", "aria-label": "Close" }, "×");
  const form = element("form", { role: "search" }, icon("magnify"), input, close);
  const status = element("p", { role: "status" });
  const dialog = element("dialog", { class: "rb-search", "aria-label": "Search" }, form, status);
  /** @type {Box} */
  const made = { dialog, input, status, keys: [] };
  const press = (/** @type {Event} */ event, /** @type {string} */ key) => {
    event.preventDefault();
    made.keys.push(key);
    made.onKey?.();
  };
  form.onsubmit = (event) => press(event, "Enter");
  input.onkeydown = (event) => {
    if (/^Arrow(Up|Down)/.test(event.key) && !event.isComposing) press(event, event.key);
  };
  input.oninput = () => made.keys.splice(0);
  close.onclick = () => dialog.close();
  dialog.onmousedown = (event) => {
    if (event.target === dialog) dialog.close();
  };
  document.body.append(dialog);

  // All at once: left to box.js, each step of its imports would cost a round trip.
  if (gameId) fetchJson(gameUrl("search/names.json"));
  for (const name of ["catalog", "engine", "names", "words", "list", "rows", "marks", "../normalize"]) {
    document.head.append(element("link", { rel: "modulepreload", href: import.meta.resolve(`./${name}.js`) }));
  }
  import("./box.js").then(
    ({ SearchBox }) => new SearchBox(made),
    () => status.append("Search could not load. Check your connection, then reload the page."),
  );
  return made;
}

function open() {
  box ??= createBox();
  box.keys.length = 0;
  box.dialog.showModal();
  box.input.focus();
  box.input.select();
}

addEventListener("click", ({ target }) => target instanceof Element && target.closest("[data-search-open]") && open());
addEventListener("keydown", (event) => {
  const typing = /** @type {Element} */ (event.target).matches?.(":read-write, select");
  const control = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (control ? event.key.toLowerCase() !== "k" : event.key !== "/" || typing) return;
  event.preventDefault();
  if (control && box?.dialog.open) {
    box.keys.push("Scope");
    box.onKey?.();
  } else open();
});
