// Copies links and stat blocks.
import { levelsIn } from "../fragments.js";
import { copy } from "./clipboard.js";
import { discordMessage } from "./discord.js";

/** @param {URL} url */
export const copyLink = (url) => copy(url.href, "Link copied.");

/** @param {HTMLElement} entry */
export const copyPageLink = (entry) => copyLink(pageLink(entry));

/**
 * @param {HTMLElement} entry
 * @param {HTMLElement} asWritten the same, before scripts changed it
 */
export function copyAsText(entry, asWritten) {
  const link = pageLink(entry);
  return copy(discordMessage(asWritten, link.href, levelsIn(link, entry)), "Copied, ready to paste into chat.");
}

/**
 * This page's address with the entry's level, and without whatever else it has picked up.
 * @param {HTMLElement} entry
 */
function pageLink(entry) {
  const link = new URL(".", location.href);
  for (const [name, level] of levelsIn(new URL(location.href), entry)) link.searchParams.set(name, String(level));
  return link;
}
