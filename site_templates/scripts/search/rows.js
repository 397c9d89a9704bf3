// What a search result looks like.
/** @import {Child} from "../dom.js" */
/** @import {Findings} from "./engine.js" */
/** @import {Hit} from "./names.js" */
import { element, icon } from "../dom.js";
import { normalize } from "../normalize.js";
import { marked, snippet } from "./marks.js";

/**
 * @param {{href?: string, onclick?: () => unknown}} action
 * @param {Element} mark
 * @param {Child[]} title
 * @param {Child[][]} lines
 */
export function row(action, mark, title, ...lines) {
  const shown = lines.filter((line) => line.some(Boolean)).map((line) => element("small", {}, ...line));
  const attributes = { role: "option", tabindex: -1, ...action };
  return element(action.href ? "a" : "div", attributes, mark, element("span", {}, ...title), ...shown);
}

/**
 * @param {Findings} findings
 * @param {boolean} withGame
 */
export function hitRows({ hits, filter }, withGame) {
  const looks = hits.map(({ catalog, item }) =>
    [catalog.id, catalog.labels[item], catalog.group(item).id, catalog.stats?.[item]].join(),
  );
  return hits.map((hit, at) => {
    const { catalog, item, words, label = item } = hit;
    const group = catalog.group(item);
    const kind = [withGame && catalog.data.game, group.singular].filter(Boolean).join(" · ");
    const stats = catalog.stats?.[item] ?? "";
    const hasTwin = looks.indexOf(looks[at]) !== looks.lastIndexOf(looks[at]);
    return row(
      { href: catalog.url(item) },
      group.icon ? icon(group.icon) : group.id ? icon("book-open-page-variant") : icon("format-list-bulleted"),
      [element("b", {}, ...marked(catalog.labels[item], words)), " ", element("em", {}, kind)],
      hit.label === undefined ? marked(stats, words) : [stats],
      label === item ? [] : ["Also called ", ...marked(catalog.labels[label], words)],
      hit.label === undefined ? marked(matchingText(hit, stats), words) : [],
      [unseenValues(filter?.selections?.get(catalog)?.values.get(item) ?? "", stats)],
      [hasTwin && decodeURI(catalog.address(item))],
    );
  });
}

/**
 * The words that the name and stats do not already show, in their context.
 * @param {Hit} hit
 * @param {string} stats
 */
function matchingText({ catalog, item, words }, stats) {
  const seen = normalize(`${catalog.labels[item]} ${catalog.group(item).singular} ${stats}`);
  if (words.every((word) => seen.includes(word))) return "";
  const aliases = catalog.data.aliased.flatMap((of, at) => (of === item ? catalog.labels[catalog.size + at] : []));
  return snippet([catalog.text(item), ...aliases.map((alias) => `Also called ${alias}`)].join("\n"), words);
}

/**
 * @param {string} values such as "Cost: 4 MP · Class: Warden"
 * @param {string} stats
 */
function unseenValues(values, stats) {
  const seen = stats.split(" · ");
  const isSeen = (/** @type {string} */ value) =>
    seen.includes(value.replace(": ", " ")) || seen.includes(value.replace(/.*?: /, ""));
  return values
    .split(" · ")
    .filter((value) => !isSeen(value))
    .join(" · ");
}
