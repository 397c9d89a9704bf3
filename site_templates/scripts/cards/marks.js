// Line drawings on a sheet: crop marks and the calibration sheet.
/** @import {Layout} from "./layout.js" */
/** @import {Options} from "./options.js" */

const MARK_GAP = 1;
const MARK_LENGTH = 5;
const RULER = 10;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** A drawing whose unit is the millimetre. @param {Layout} layout @param {Node[]} shapes */
const drawing = ({ width, height }, ...shapes) => shape("svg", { viewBox: `0 0 ${width} ${height}` }, ...shapes);

/** @param {number} x @param {number} y @param {string} words */
const label = (x, y, words) => shape("text", { x, y, "text-anchor": "middle", "dominant-baseline": "central" }, words);

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];

/** Marks in the margins, in line with every cut. Those of a fold are dashed. @param {Layout} layout @param {Options} options */
export function cropMarks(layout, { bleed, backs }) {
  const { width, height, columns, rows, left, top, cellWidth, cellHeight } = layout;
  /** @param {number} x */
  const upright = (x) => `M${x} ${top - MARK_GAP}v${-MARK_LENGTH}M${x} ${height - top + MARK_GAP}v${MARK_LENGTH}`;
  /** @param {number} y */
  const level = (y) => `M${left - MARK_GAP} ${y}h${-MARK_LENGTH}M${width - left + MARK_GAP} ${y}h${MARK_LENGTH}`;
  const xs = upTo(columns).map((column) => left + column * cellWidth);
  const ys = upTo(rows).map((row) => top + row * cellHeight);
  const cuts = new Set([
    ...xs.flatMap((x) => [x + bleed, x + cellWidth - bleed]).map(upright),
    ...ys.flatMap((y) => [y + bleed, y + cellHeight - bleed]).map(level),
  ]);
  const marks = drawing(layout, shape("path", { d: [...cuts].join("") }));
  if (!bleed) {
    // Cards that touch can be of one colour, so each corner is marked too.
    const corners = [...xs, width - left].flatMap((x) => [...ys, height - top].map((y) => `M${x - 1} ${y}h2m-1 -1v2`));
    marks.append(shape("path", { class: "rb-card-corners", d: corners.join("") }));
  }
  if (backs === "fold") {
    marks.append(shape("path", { d: xs.map((x) => upright(x + cellWidth / 2)).join(""), "stroke-dasharray": 0.7 }));
  }
  return marks;
}

/** A cross on the front, and on the back two rulers that read as the offsets to enter. @param {Layout} layout */
export function calibrationSides(layout) {
  const [x, y] = [layout.width / 2, layout.height / 2];
  const steps = upTo(2 * RULER + 1).map((step) => step - RULER);
  const front = drawing(
    layout,
    shape("path", { d: `M${x - 45} ${y}h90M${x} ${y - 45}v90` }),
    label(x, 20, "Calibration, front. Print both sides as you will print the cards, then hold the back up to a light."),
    shape("path", { d: `M${x - 50} 34v4h100v-4` }),
    label(x, 42, "This bar is 100 mm long. If it is not, set the print dialog's scale to 100%."),
  );
  /** @param {number} step */
  const reach = (step) => (step % 5 ? 3 : 6);
  const back = drawing(
    layout,
    label(x, 20, "Calibration, back. Enter the number at which the front's line crosses each ruler."),
    shape("path", {
      d: steps.map((at) => `M${x + at} ${y - 30}v${reach(at)}M${x + 30} ${y + at}h${-reach(at)}`).join(""),
    }),
    ...steps
      .filter((at) => at % 5 === 0)
      .flatMap((at) => [label(x + at, y - 33, String(at)), label(x + 34, y + at, String(at))]),
    label(x, y - 39, "Move backs right"),
    label(x + 52, y, "Move backs down"),
  );
  return [front, back];
}
