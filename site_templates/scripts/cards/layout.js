// Where cards go on a sheet. Lengths are millimetres from the sheet's top left corner.
/** @import {Options} from "./options.js" */
import { DeckError } from "./deck.js";

/** @type {Record<string, [number, number]>} */
const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] };
const MARGIN = 5; // printers cannot reach the paper's edge

/**
 * A cell holds a card and its bleed, or a fold-over card's two halves and theirs.
 * @typedef {{width: number, height: number, columns: number, rows: number, left: number, top: number,
 *   cellWidth: number, cellHeight: number}} Layout
 */

/** The centred grid that holds most cards, upright unless the paper holds more on its side. @param {Options} options */
export function layOut({ width, height, bleed, paper, backs }) {
  const cellWidth = width * (backs === "fold" ? 2 : 1) + 2 * bleed;
  const cellHeight = height + 2 * bleed;

  /** @param {number} across @param {number} along @param {number} margin @returns {Layout} */
  function grid(across, along, margin) {
    const columns = Math.floor((across - 2 * margin) / cellWidth + 1e-9);
    const rows = Math.floor((along - 2 * margin) / cellHeight + 1e-9);
    const [left, top] = [(across - columns * cellWidth) / 2, (along - rows * cellHeight) / 2];
    return { width: across, height: along, columns, rows, left, top, cellWidth, cellHeight };
  }

  if (paper === "card") return grid(cellWidth, cellHeight, 0);
  const [short, long] = PAPERS[paper];
  const [upright, sideways] = [grid(short, long, MARGIN), grid(long, short, MARGIN)];
  const best = sideways.columns * sideways.rows > upright.columns * upright.rows ? sideways : upright;
  if (best.columns * best.rows > 0) return best;
  throw new DeckError(
    `A card that takes ${cellWidth}×${cellHeight} mm does not fit this paper. Make it smaller, or print one card a page.`,
  );
}

/** The corner of a sheet's nth cell. @param {Layout} layout @param {number} index */
export function cellAt({ columns, left, top, cellWidth, cellHeight }, index) {
  return { x: left + (index % columns) * cellWidth, y: top + Math.floor(index / columns) * cellHeight };
}

/**
 * The cell behind a front's, on the sheet's other side. A sheet turned top to bottom needs its backs upside down.
 * @param {Layout} layout @param {number} index @param {Options} options
 */
export function cellBehind(layout, index, { backs, paper, right, down }) {
  const { x, y } = cellAt(layout, index);
  if (paper === "card") return { x, y, upsideDown: false };
  const upsideDown = (backs === "long") === layout.width > layout.height;
  return {
    x: (upsideDown ? x : layout.width - x - layout.cellWidth) + right,
    y: (upsideDown ? layout.height - y - layout.cellHeight : y) + down,
    upsideDown,
  };
}
