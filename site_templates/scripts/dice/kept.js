// Stored data that carries its format. Data of any other format, which a later version wrote, is left as it is.
import { onStoredChange, readStored, writeStored } from "../storage.js";

export const FORMAT = 1;
const changes = new EventTarget();

/** @type {Map<string, object>} What could not be stored. It lasts as long as the page. */
export const unkept = new Map();

/** @param {string} key */
export const isForeign = (key) => (readStored(key)?.format ?? FORMAT) !== FORMAT;

/** @param {string} key @returns {any} */
export const kept = (key) => (isForeign(key) ? unkept.get(key) : readStored(key));

/** @param {string} key @param {object} data */
export function keep(key, data) {
  if (!isForeign(key) && writeStored(key, { format: FORMAT, ...data })) unkept.delete(key);
  else unkept.set(key, data);
  changes.dispatchEvent(new Event(key));
}

/** @param {string} key @param {() => void} listener */
export function watch(key, listener) {
  changes.addEventListener(key, listener);
  onStoredChange(key, listener);
}
