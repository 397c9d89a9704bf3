// Offers the entries whose names are nearest to an address that has no page.
import { element } from "../dom.js";
import { nearestEntries } from "../search/nearest.js";
import { allGames, siteRoot } from "../site.js";
import { decoded } from "./decoded.js";

const MOST_OFFERED = 6;
const LONGEST_NAME = 100;

const folders = decoded(location.pathname.slice(siteRoot.pathname.length))
  .replace(/(index)?\.html$/, "")
  .split("/")
  .filter(Boolean);
const games = await allGames();
const game = games.find(({ id }) => id === folders[0]?.toLowerCase())?.id ?? "";
const words = (folders.at(-1) ?? "").slice(0, LONGEST_NAME).replace(/[-_]/g, " ");
const nearest = await nearestEntries(words, game, MOST_OFFERED);

const section = /** @type {HTMLElement} */ (document.querySelector("[data-nearest]"));
section.hidden = !nearest.length;
for (const { name, url, kind, game: gameName } of nearest) {
  const target = new URL(url);
  target.search ||= location.search;
  target.hash ||= location.hash;
  const where = games.length > 1 ? `${kind} · ${gameName}` : kind;
  const link = element("a", { href: target.href }, name);
  section.querySelector("ul")?.append(element("li", {}, link, " ", element("span", { class: "rb-source" }, where)));
}
