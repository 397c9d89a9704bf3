// Cuts what does not fit off the end of a card's body, keeping the elements that the cut runs through.
import { element } from "../dom.js";

/**
 * @typedef {[Node, number]} Point
 * @typedef {"blocks" | "rows" | "words" | "letters"} Way What a cut comes between.
 */

/** Each is uglier than the one before, and serves when that one fits nothing. @type {Way[]} */
export const WAYS = ["blocks", "rows", "words", "letters"];

const WORD_START = /(?<=^|\s)\S|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;
const LETTER = /\P{M}/gu;
const WHOLE = "tr, .rb-stats > :not(.rb-wide), .rb-card-ticks, .rb-item-name";
const HEADING = ".rb-card-heading, h1, h2, h3, h4, h5, h6, thead, dt, .rb-label, .rb-item-name";
const LEAST_WORD_AREA = 90; // square pixels
const PICTURE = "img, svg";

/** @param {HTMLElement} body */
export const overflows = (body) => body.scrollHeight > body.clientHeight || body.scrollWidth > body.clientWidth;

/** The places where `source` may be cut. @param {HTMLElement} source @param {Way} way @returns {Point[]} */
function cutsIn(source, way) {
  if (way === "blocks")
    return cutsIn(source, "rows").filter(([node]) => node === source || /^[OU]L$/.test(node.nodeName));
  /** @type {Point[]} */
  const points = [];
  const walker = document.createTreeWalker(source, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  /** @type {Element | undefined} */
  let before;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = /** @type {Element} */ (node.parentElement);
    const isPicture = node instanceof Element && node.matches(PICTURE);
    const text = node instanceof Text ? node.data : "";
    if (!isPicture && !text.trim()) continue;
    const starts = isPicture ? [0] : Array.from(text.matchAll(way === "letters" ? LETTER : WORD_START), (m) => m.index);
    const isTidy = way === "rows";
    const whole = isTidy ? parent.closest(`${WHOLE}, ${HEADING}`) : null;
    const follows = !before || (isTidy && before.closest(HEADING)) || whole?.contains(before);
    const joined = way !== "letters" && continuesWord(node);
    for (const start of starts) {
      const isFirst = start === starts[0];
      if (isFirst ? follows || joined : whole) continue;
      points.push(isFirst ? outermostStart(node, source) : [node, start]);
    }
    before = parent;
  }
  return points;
}

/** Whether no space comes before the node's text, as in "<b>fire</b>ball". @param {Node} node */
function continuesWord(node) {
  if (!/^\S/.test(node.nodeValue ?? "")) return false;
  /** @param {Node | null} other */
  const isInline = (other) => other instanceof Text || /^(B|I|EM|STRONG|SPAN|CODE)$/.test(other?.nodeName ?? "");
  let outer = node;
  while (!outer.previousSibling && isInline(outer.parentNode)) outer = /** @type {Node} */ (outer.parentNode);
  return isInline(outer.previousSibling) && /\S$/.test(outer.previousSibling?.textContent ?? "");
}

/** Just before the largest element that `node` opens, so that a cut leaves no empty shell. @param {Node} node @param {Node} source @returns {Point} */
function outermostStart(node, source) {
  const parent = /** @type {Node} */ (node.parentNode);
  const earlier = [];
  for (let other = node.previousSibling; other; other = other.previousSibling) earlier.push(other);
  const opens = earlier.every(
    (other) => !other.textContent?.trim() && (other instanceof Text || other.nodeName === "TD"),
  );
  return opens && parent !== source ? outermostStart(parent, source) : [parent, earlier.length];
}

/**
 * Moves as much from the start of `source` into `body` as fits there, and at least something.
 * @param {HTMLElement} source not in the page @param {HTMLElement} body @param {Way[]} ways
 */
export function fill(source, body, ways) {
  const range = new Range();
  /** @param {Point} point */
  function fits(point) {
    range.setStart(source, 0);
    range.setEnd(...point);
    body.replaceChildren(range.cloneContents());
    return !overflows(body);
  }

  /** @type {Point} */
  const end = [source, source.childNodes.length];
  let cut = end;
  for (const way of ways) {
    const points = [...cutsIn(source, way), end];
    // Each trial costs a layout, so one layout of more than fits says where to try first.
    const ahead = Math.min(points.length, Math.ceil((body.clientWidth * body.clientHeight) / LEAST_WORD_AREA));
    let count = ahead;
    if (!fits(points[Math.max(0, ahead - 1)])) {
      count = Math.min(cutsAboveFoot(body, way), ahead);
      if (count && !fits(points[count - 1])) count = countPassing(points.slice(0, count - 1), fits);
    }
    cut = points[Math.max(0, count - 1)];
    if (count) break;
  }
  const open = [];
  for (let node = cut[0]; node !== source; node = /** @type {Node} */ (node.parentNode)) open.push(node);
  range.setStart(source, 0);
  range.setEnd(...cut);
  const counts = open.map((node) => (node instanceof Element ? node.childElementCount : 0));
  // Headings repeat only after a cut between rows, which shows that they leave room for one.
  const head = cut[0].nodeName === "TBODY" && cut[0].parentElement?.querySelector("thead");
  body.replaceChildren(range.extractContents());
  for (const [at, node] of open.entries()) {
    if (node instanceof HTMLLIElement) node.classList.add("rb-continued");
    if (node instanceof HTMLOListElement) node.start += counts[at] - node.childElementCount;
  }
  if (head) cut[0].parentElement?.prepend(head.cloneNode(true));
}

/** @param {HTMLElement} body which overflows @param {Way} way */
function cutsAboveFoot(body, way) {
  const foot = body.getBoundingClientRect().bottom - Number.parseFloat(getComputedStyle(body).paddingBottom);
  const range = new Range();
  range.setStart(body, 0);
  return countPassing(cutsIn(body, way), (point) => {
    range.setEnd(...point);
    return range.getBoundingClientRect().bottom <= foot;
  });
}

/** How many of the first items pass. @template T @param {T[]} items @param {(item: T) => boolean} passes */
function countPassing(items, passes) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const tried = Math.ceil((low + high) / 2);
    if (passes(items[tried - 1])) low = tried;
    else high = tried - 1;
  }
  return low;
}

/** Rewrites a table that does not suit the card as one paragraph for each row. @param {HTMLTableElement} table */
export function stack(table) {
  const headings = [...(table.tHead?.rows[0]?.cells ?? [])];
  const rows = [...table.querySelectorAll(":scope > tbody > tr")].map((row) => {
    const cells = [...row.children];
    const labels = cells.length === headings.length ? headings : [];
    const parts = cells.flatMap((cell, at) => [
      element("span", { class: "rb-label" }, labels[at]?.textContent),
      " ",
      ...cell.childNodes,
      " ",
    ]);
    return element("div", { class: "rb-card-row" }, ...parts);
  });
  table.replaceWith(...(rows.length ? rows : [headings.map((heading) => heading.textContent).join(" · ")]));
}
