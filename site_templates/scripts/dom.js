// Building elements. Strings always become text, never markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} [attributes]
 *   A function under "onclick" listens for clicks. An attribute that is false or missing is left out.
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * The build ships an icon if a kind has it, or if a script names it in a call like this one's with a literal.
 * @param {string} name of a Material Design icon
 */
export const icon = (name) => element("i", { class: `rb-icon rb-i-${name}`, "aria-hidden": "true" });

/**
 * Tells the other features that `node` holds new links and formulas. Call it once the node is in the page.
 * @param {Element} node
 */
export const announceContent = (node) => node.dispatchEvent(new Event("rb:content", { bubbles: true }));

/**
 * Adds a stylesheet from a subfolder of styles/, which is not part of every page's.
 * @param {string} path such as "search/dialog.css"
 * @returns {Promise<unknown>} settles when it has loaded or failed to
 */
export function loadStyles(path) {
  return new Promise((settle) => {
    const href = new URL(path, import.meta.url).href;
    document.head.append(element("link", { rel: "stylesheet", href, onload: settle, onerror: settle }));
  });
}
