// Fits faces to the card: text shrinks, and then runs on to more cards.
/** @import {Options} from "./options.js" */
/** @import {Way} from "./splitting.js" */
import { element } from "../dom.js";
import { byId } from "./controls.js";
import { dress } from "./sheets.js";
import { fill, overflows, stack, WAYS } from "./splitting.js";

/** In points. The last is a hair over 7, as browsers round sizes down. */
const FONT_SIZES = [10, 9.5, 9, 8.5, 8, 7.5, 7.02];
const LEAST_BODY_SHARE = 0.45;
const MOST_ROW_SHARE = 0.7;
const ROOMY_SHARE = 0.24;
const SHORTENED_LENGTH = 14;
const SLACK = "0.4mm"; // for the little by which a printer's layout may differ from the screen's

/** @typedef {{fronts: HTMLElement[], back?: HTMLElement}} Fitted */

const stage = byId("_cards").appendChild(element("div", { class: "rb-card-stage", "aria-hidden": "true" }));

/** @param {HTMLElement} card */
const bodyOf = (card) => /** @type {HTMLElement} */ (card.querySelector(".rb-card-body") ?? card);

/** @param {HTMLElement} card */
const isCramped = (card) => bodyOf(card).offsetHeight < card.offsetHeight * LEAST_BODY_SHARE;

/**
 * Fits a batch together, so that the browser lays out once for each font size and not once for each card.
 * @param {{front: HTMLElement, back?: HTMLElement}[]} cards which it takes over @param {Options} options
 * @returns {Promise<Fitted[]>}
 */
export async function fit(cards, options) {
  const fronts = cards.map(({ front }) => front);
  const backs = cards.flatMap(({ back }) => back ?? []);
  const bench = stage.appendChild(element("div", {}, ...fronts, ...backs));
  dress(bench, options);
  bench.style.setProperty("--rb-card-height", `calc(${options.height}mm - ${SLACK})`);
  await Promise.allSettled([...bench.querySelectorAll("img")].map((picture) => picture.decode()));
  bench.getBoundingClientRect(); // starts loading any fonts that the cards use
  await document.fonts.ready;

  markLongNames(fronts);
  const overfull = shrink(fronts);
  const unwieldy = overfull.flatMap((card) =>
    [...card.querySelectorAll("table")].filter((one) => isUnwieldy(one, card)),
  );
  unwieldy.forEach(stack);
  const tooLong = new Set(overfull.filter(isOverfull));
  for (const back of shrink(backs)) {
    const optional = [...back.querySelectorAll("[data-optional]")];
    while (optional.length && overflows(bodyOf(back))) optional.pop()?.remove();
  }
  for (const card of fronts.filter(isRoomy)) card.toggleAttribute("data-roomy");
  const fitted = cards.map(({ front, back }) => ({ fronts: tooLong.has(front) ? runOn(front) : [front], back }));
  bench.remove();
  return fitted;
}

/** @param {HTMLElement} card */
const isOverfull = (card) => overflows(bodyOf(card)) || isCramped(card);

/** @param {HTMLElement} card */
function isRoomy(card) {
  const [body, contents] = [bodyOf(card), new Range()];
  contents.selectNodeContents(body);
  return body.clientHeight - contents.getBoundingClientRect().height > card.offsetHeight * ROOMY_SHARE;
}

/** A name with a word too wide for the card is set smaller before that word is broken. @param {HTMLElement[]} cards */
function markLongNames(cards) {
  for (const card of cards) card.style.fontSize = `${FONT_SIZES[0]}pt`;
  const names = cards.flatMap((card) => card.querySelector(".rb-card-name") ?? []);
  for (const name of names.filter((one) => one.scrollWidth > one.clientWidth)) name.toggleAttribute("data-long");
}

/** Gives each card the largest size that fits, and returns those that fit at none. @param {HTMLElement[]} cards */
function shrink(cards) {
  let left = cards;
  for (const size of FONT_SIZES) {
    for (const card of left) {
      card.style.fontSize = `${size}pt`;
      card.toggleAttribute("data-dense", size === FONT_SIZES.at(-1));
    }
    left = left.filter(isOverfull);
  }
  return left;
}

/** Too wide for the card, or with a row too tall to keep whole. @param {HTMLTableElement} table @param {HTMLElement} card */
function isUnwieldy(table, card) {
  const room = bodyOf(card).clientHeight - (table.tHead?.offsetHeight ?? 0);
  const isTooWide = table.offsetWidth > widthInside(/** @type {Element} */ (table.parentElement));
  return isTooWide || [...table.rows].some((row) => row.offsetHeight > room * MOST_ROW_SHARE);
}

/** @param {Element} node */
function widthInside(node) {
  const { paddingLeft, paddingRight } = getComputedStyle(node);
  return Math.ceil(node.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight)) + 1;
}

/** @param {HTMLElement} card @returns {HTMLElement[]} */
function runOn(card) {
  const source = element("div", {}, ...bodyOf(card).childNodes);
  number(card, "00/00"); // keeps room for the real number
  spill(card, source);
  const packed = partsOf(card, source, Number.POSITIVE_INFINITY, WAYS.slice(1)) ?? [];
  // Whole paragraphs and tables read better, if they take no more cards.
  const parts = partsOf(card, source, packed.length, WAYS) ?? packed;
  for (const [at, part] of parts.entries()) number(part, parts.length > 1 ? `${at + 1}/${parts.length}` : "");
  return parts;
}

/** @param {HTMLElement} card @param {HTMLElement} source @param {number} most @param {Way[]} ways */
function partsOf(card, source, most, ways) {
  const [rest, part] = [source, card].map((node) => /** @type {HTMLElement} */ (node.cloneNode(true)));
  const parts = [];
  card.before(part);
  do {
    fill(rest, bodyOf(part), ways);
    parts.push(/** @type {HTMLElement} */ (part.cloneNode(true)));
  } while (rest.hasChildNodes() && parts.length < most);
  part.remove();
  return rest.hasChildNodes() ? undefined : parts;
}

/** A name or source so long that it crowds out the body is shortened, and given whole in the body. @param {HTMLElement} card @param {HTMLElement} source */
function spill(card, source) {
  const lines = [...card.querySelectorAll("[data-spill]")];
  for (const line of lines.sort((a, b) => b.textContent.length - a.textContent.length)) {
    const letters = [...line.textContent];
    if (!isCramped(card) || letters.length <= SHORTENED_LENGTH) return;
    source[line.matches(".rb-card-name") ? "prepend" : "append"](element("p", {}, line.textContent));
    line.textContent = `${letters.slice(0, SHORTENED_LENGTH).join("")}…`;
  }
}

/** @param {HTMLElement} card @param {string} text */
function number(card, text) {
  card.querySelector(".rb-card-part")?.replaceChildren(text);
}
