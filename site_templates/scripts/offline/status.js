/**
 * What the service worker tells a game's page.
 * @typedef {object} Status
 * @property {boolean} wanted the reader has asked for a copy
 * @property {boolean} saved there is a whole one
 * @property {{done: number, total: number}} [progress] while files are being fetched
 * @property {"network" | "space" | "changing"} [trouble] why the last try stopped
 */

export {};
