// A roll's odds: its figures and a histogram.
/** @import {Condition} from "./engine/types.js" */
/** @import {Summary} from "./odds-worker.js" */
import { element } from "../dom.js";
import { meanText, rangeText } from "./chances.js";
import { printNumber } from "./engine/print.js";
import { meets } from "./engine/tree.js";

const MAX_BARS = 48;
const MAX_FRACTION = 13;
// Of the tallest bar: the long tails of many dice, or of exploding ones, would squeeze the rest.
const TOO_LOW_TO_SEE = 0.002;
const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

/** @param {Summary} summary @param {Condition | null} target */
export function oddsView(summary, target) {
  /** @param {string} label @param {string} value @param {string} [exact] */
  const figure = (label, value, exact = "") => {
    const fraction = exact.includes("/") && exact.length <= MAX_FRACTION && element("small", {}, ` ${exact}`);
    return element("div", {}, element("dt", {}, label), element("dd", {}, value, fraction));
  };
  const chances = Object.entries(summary.chances).map(([name, { percent, fraction }]) =>
    figure(name[0].toUpperCase() + name.slice(1), percent, fraction),
  );
  const cutOff = summary.cutOff !== null && `These odds follow up to ${summary.cutOff} explosions of each die.`;
  return [
    element(
      "dl",
      { class: "rb-figures" },
      ...chances,
      figure("Range", rangeText(summary)),
      figure("Mean", meanText(summary)),
    ),
    ...(summary.bars.length > 1 ? [histogram(summary, target)] : []),
    ...(cutOff ? [element("p", { class: "rb-hint" }, cutOff)] : []),
  ];
}

/** @param {Summary} summary @param {Condition | null} target */
function histogram({ bars }, target) {
  const peak = bars.reduce((most, bar) => (bar.chance > most.chance ? bar : most));
  const isSeen = (/** @type {{chance: number}} */ { chance }) =>
    bars.length <= MAX_BARS || chance >= peak.chance * TOO_LOW_TO_SEE;
  const seen = bars.slice(bars.findIndex(isSeen), bars.findLastIndex(isSeen) + 1);
  const width = Math.ceil(seen.length / MAX_BARS);
  const groups = Array.from({ length: Math.ceil(seen.length / width) }, (_, place) => {
    const group = seen.slice(place * width, (place + 1) * width);
    const totals = new Set([group[0], group[group.length - 1]].map(({ total }) => printNumber(total)));
    const chance = group.reduce((sum, bar) => sum + bar.chance, 0);
    const misses = target !== null && !group.some(({ total }) => meets(total, target));
    return { chance, misses, title: `${[...totals].join(" to ")}: ${PERCENT.format(chance)}` };
  });
  const tallest = Math.max(...groups.map(({ chance }) => chance));
  const columns = groups.map(({ chance, misses, title }) =>
    element("span", { title, "data-misses": misses, style: `--height: ${(100 * chance) / tallest}%` }),
  );
  const ticks = [0, Math.floor((seen.length - 1) / 2), seen.length - 1].map((place) => printNumber(seen[place].total));
  const label = `Histogram of totals. The likeliest is ${printNumber(peak.total)}, at ${PERCENT.format(peak.chance)}.`;
  return element(
    "div",
    { class: "rb-histogram", role: "img", "aria-label": label },
    element("div", { class: "rb-bars" }, ...columns),
    element("div", { class: "rb-ticks" }, ...[...new Set(ticks)].map((text) => element("span", {}, text))),
  );
}
