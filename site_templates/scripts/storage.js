// What the reader keeps in the browser. Keys carry the site's path, so two sites on one host stay apart.
import { siteRoot } from "./site.js";

const prefix = `rulebinder:${siteRoot.pathname}:`;

/** @type {Map<string, string>} What storage refused. It lasts as long as the page. */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} undefined if nothing readable is stored
 */
export function readStored(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(prefix + key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it will outlast the page
 */
export function writeStored(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(prefix + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/**
 * Calls `listener` when another tab changes `key`, or may have while Back kept this page frozen.
 * @param {string} key
 * @param {() => void} listener
 */
export function onStoredChange(key, listener) {
  addEventListener("storage", (event) => (event.key === null || event.key === prefix + key) && listener());
  addEventListener("pageshow", (event) => event.persisted && listener());
}
