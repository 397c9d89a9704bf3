// Puts fitted cards on sheets.
/** @import {Layout} from "./layout.js" */
/** @import {Options} from "./options.js" */
/** @import {Fitted} from "./fitting.js" */
import { element } from "../dom.js";
import { cellAt, cellBehind } from "./layout.js";
import { calibrationSides, cropMarks } from "./marks.js";

const PIXELS_PER_MM = 96 / 25.4;

/** @typedef {{front: HTMLElement, back?: HTMLElement}} Card */

/** @param {Node[]} contents */
const page = (...contents) =>
  element("div", { class: "rb-card-page" }, element("div", { class: "rb-card-sheet" }, ...contents));

/**
 * Copies of `faces` side by side, on their colour as far as the bleed.
 * @param {(HTMLElement | undefined)[]} faces @param {{x: number, y: number, upsideDown?: boolean}} at @param {Options} options
 */
function slot(faces, { x, y, upsideDown }, { bleed }) {
  const node = element("div", { class: "rb-card-slot" });
  for (const face of faces) if (face) node.append(face.cloneNode(true));
  // A position would be rounded to whole pixels, a quarter of a millimetre each. A transform is exact.
  node.style.transform = `translate(${x}mm, ${y}mm) rotate(${upsideDown ? 180 : 0}deg)`;
  node.style.padding = `${bleed}mm`;
  node.style.background = bleed ? (faces[0]?.style.getPropertyValue("--rb-card") ?? "") : "";
  return node;
}

/** Every card that prints, in order. @param {(Fitted & {copies: number})[]} entries @returns {Card[]} */
export const cardsOf = (entries) =>
  entries.flatMap(({ fronts, back, copies }) =>
    Array(copies)
      .fill(fronts.map((front) => ({ front, back })))
      .flat(),
  );

/** @param {Card[]} cards @param {Layout} layout @param {Options} options */
export function pagesOf(cards, layout, options) {
  if (options.calibrate) return calibrationSides(layout).map((side) => page(side));
  const pages = [];
  const [perSheet, folds] = [layout.columns * layout.rows, options.backs === "fold"];
  for (let start = 0; start < cards.length; start += perSheet) {
    const sheet = cards.slice(start, start + perSheet);
    const marks = options.marks && options.paper !== "card" ? [cropMarks(layout, options)] : [];
    const fronts = sheet.map(({ front, back }, at) =>
      slot(folds ? [front, back] : [front], cellAt(layout, at), options),
    );
    pages.push(page(...fronts, ...marks));
    if (options.backs !== "none" && !folds) {
      pages.push(page(...sheet.map(({ back }, at) => slot([back], cellBehind(layout, at, options), options))));
    }
  }
  return pages;
}

/** Gives the cards under `node` their size and style. @param {HTMLElement} node @param {Options} options */
export function dress(node, { width, height, style }) {
  node.style.setProperty("--rb-card-width", `${width}mm`);
  node.style.setProperty("--rb-card-height", `${height}mm`);
  node.dataset.style = style;
}

/** The sheets on screen, which are the ones that print. */
export class Preview {
  paperWidth = 1;
  pageRule = document.body.appendChild(element("style"));

  /** @param {HTMLElement} node */
  constructor(node) {
    this.node = node;
    new ResizeObserver(() => requestAnimationFrame(() => this.zoom())).observe(node);
  }

  /** @param {HTMLElement[]} pages @param {Layout} layout @param {Options} options */
  show(pages, { width, height }, options) {
    this.clear();
    this.paperWidth = width * PIXELS_PER_MM;
    this.pageRule.textContent = `@page { size: ${width}mm ${height}mm; margin: 0 }`;
    this.node.style.setProperty("--rb-paper-width", `${width}mm`);
    this.node.style.setProperty("--rb-paper-height", `${height}mm`);
    dress(this.node, options);
    this.zoom();
    for (const sheet of pages) this.node.append(sheet);
  }

  clear() {
    this.node.replaceChildren();
  }

  zoom() {
    this.node.style.setProperty("--rb-zoom", String(Math.min(1, this.node.clientWidth / this.paperWidth)));
  }
}
