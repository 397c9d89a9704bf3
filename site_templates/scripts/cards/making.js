// From a deck to fitted cards.
/** @import {Character} from "../dice/types.js" */
/** @import {Item} from "./deck.js" */
/** @import {Face} from "./faces.js" */
/** @import {Fitted} from "./fitting.js" */
/** @import {Options} from "./options.js" */
import { loadFace } from "./faces.js";
import { fit } from "./fitting.js";
import { numbersOf } from "./numbers.js";

const BATCH = 40;

/** What was last fitted, so that a change of order, copies or paper is instant. */
let memory = { key: "", fitted: /** @type {Map<Face, Fitted>} */ (new Map()) };

/**
 * @param {Item[]} items @param {Options} options @param {Character | undefined} character
 * @param {(done: number, total: number) => void} report may throw, to stop the work
 */
export async function makeCards(items, options, character, report) {
  const { width, height, notes, qr, names, backs } = options;
  const key = JSON.stringify([width, height, notes, qr, names, backs === "none", character]);
  if (key !== memory.key) memory = { key, fitted: new Map() };
  const { fitted } = memory;

  const [fillIn, faces] = await Promise.all([numbersOf(character), Promise.all(items.map(({ ref }) => loadFace(ref)))]);
  const waiting = faces.flatMap((face) => (face && !fitted.has(face) ? face : []));
  for (let start = 0; start < waiting.length; start += BATCH) {
    report(start, waiting.length);
    const batch = waiting.slice(start, start + BATCH);
    const cards = batch.map((face) => ({
      front: fillIn(frontOf(face, options)),
      back: backs === "none" ? undefined : backOf(face, options),
    }));
    for (const [at, done] of (await fit(cards, options)).entries()) fitted.set(batch[at], done);
    await breathe();
  }
  return items.flatMap(({ copies }, at) => {
    const done = faces[at] && fitted.get(faces[at]);
    return done ? { ...done, copies } : [];
  });
}

/** Lets the browser answer the reader. A timer would crawl in a tab that is not in front. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = resume;
  });
}

/** @param {Face} face @param {Options} options */
function frontOf({ node }, { notes, qr }) {
  const front = document.importNode(node, true);
  if (!notes) for (const note of front.querySelectorAll(".rb-card-note")) note.remove();
  if (!qr) front.querySelector(".rb-card-qr")?.remove();
  return front;
}

/** @param {Face} face @param {Options} options */
function backOf({ ref, name, node }, { names }) {
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector(`[data-back="${ref.split("/")[0]}"]`));
  const back = document.importNode(/** @type {HTMLElement} */ (template.content.querySelector(".rb-card")), true);
  back.style.setProperty("--rb-card", node.style.getPropertyValue("--rb-card"));
  back.querySelector("[data-icon]")?.setAttribute("href", `#_icon-${node.dataset.icon}`);
  back.querySelector(".rb-card-name")?.append(names ? name : "");
  return back;
}
