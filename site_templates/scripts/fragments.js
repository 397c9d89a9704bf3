// Parts of the site's other pages, made ready to show in this one.
import { element } from "./dom.js";
import { fetchOnce, siteRoot } from "./site.js";

/**
 * Makes the addresses under `root` absolute and drops its ids, which would clash with this page's.
 * @template {ParentNode} Root
 * @param {Root} root
 * @param {URL} base the address that they are relative to
 */
function rebase(root, base) {
  for (const name of ["href", "src"]) {
    for (const node of root.querySelectorAll(`[${name}]`)) {
      node.setAttribute(name, URL.parse(node.getAttribute(name) ?? "", base)?.href ?? "");
    }
  }
  for (const node of root.querySelectorAll("[id]")) node.removeAttribute("id");
  return root;
}

/**
 * A page of this site, after any redirect from a former id. Do not change the document: it is shared.
 * @param {URL} url
 * @returns {Promise<{page: Document, url: URL}>}
 */
export async function fetchPage(url) {
  const bare = new URL(url.origin + url.pathname);
  if (!bare.href.startsWith(siteRoot.href)) throw new Error(`${bare} is not in this site`);
  const page = await fetchOnce(bare, async (response) =>
    new DOMParser().parseFromString(await response.text(), "text/html"),
  );
  const moved = page.querySelector("[data-moved-to]")?.getAttribute("href");
  return moved ? fetchPage(new URL(moved, bare)) : { page, url: bare };
}

/**
 * A copy of the stat block on an entry's page, with its name as a link and no headings.
 * A level in the address, as in `?SL=2`, goes into its `data-values`.
 * @param {URL} url
 * @returns {Promise<HTMLElement>}
 */
export async function fetchEntry(url) {
  const found = await fetchPage(url);
  const original = found.page.querySelector(".rb-entry:not(.rb-embedded)");
  if (!(original instanceof HTMLElement)) throw new Error(`${url.pathname} is not an entry`);
  const entry = rebase(/** @type {HTMLElement} */ (original.cloneNode(true)), found.url);
  const levels = levelsIn(url, entry);
  if (levels.length) {
    entry.dataset.values = JSON.stringify({
      ...JSON.parse(entry.dataset.values ?? "{}"),
      ...Object.fromEntries(levels),
    });
  }
  return withoutHeadings(entry, new URL(url.search + url.hash, found.url));
}

/**
 * @param {URL} url
 * @param {HTMLElement} entry
 * @returns {[string, number][]} those of the entry's per-entry variables that the address gives
 */
export function levelsIn(url, entry) {
  return Object.keys(JSON.parse(entry.dataset.levels ?? "{}")).flatMap((name) => {
    const typed = url.searchParams.get(name) ?? "";
    return /^-?\d{1,6}$/.test(typed) ? [[name, Number(typed)]] : [];
  });
}

/**
 * A copy of the section of a rules page that the address names, or of the whole page. It is dressed as a stat block.
 * @param {URL} url
 */
async function fetchSection(url) {
  const found = await fetchPage(url);
  const text = found.page.querySelector(".rb-rules-text");
  const pageName = found.page.querySelector("h1")?.textContent;
  if (!text) throw new Error(`${url.pathname} is not a rules page`);
  let parts = [...text.children];
  const heading = [...text.querySelectorAll("[id]")].find(({ id }) => `#${encodeURIComponent(id)}` === url.hash);
  if (heading) {
    parts = [];
    for (let next = heading.nextElementSibling; next && !endsSection(next, heading); next = next.nextElementSibling) {
      parts.push(next);
    }
  }
  const name = heading?.textContent ?? pageName;
  const section = element(
    "section",
    { class: "rb-entry rb-section", "data-name": name },
    element("h1", { class: "rb-entry-name" }, name),
    element("p", { class: "rb-subtitle" }, heading ? `Rules · ${pageName}` : "Rules"),
    ...parts.map((part) => part.cloneNode(true)),
  );
  return withoutHeadings(rebase(section, found.url), new URL(url.hash, found.url));
}

/**
 * @param {Element} node
 * @param {Element} heading
 */
const endsSection = (node, heading) => /^h\d$/.test(node.localName) && node.localName <= heading.localName;

/**
 * An entry or a rule section, whichever the address names.
 * @param {URL} url
 */
export const fetchExcerpt = (url) => (/\/rules\/[^/]+\/$/.test(url.pathname) ? fetchSection(url) : fetchEntry(url));

/**
 * Headings would break the outline of the page that shows the copy.
 * @param {HTMLElement} copy
 * @param {URL} url what its title links to
 */
function withoutHeadings(copy, url) {
  for (const heading of copy.querySelectorAll("h1, h2, h3, h4, h5, h6")) {
    const words =
      heading.localName === "h1" ? [element("a", { href: url.href }, heading.textContent)] : heading.childNodes;
    heading.replaceWith(element("p", { class: heading.className || "rb-block-name" }, ...words));
  }
  return copy;
}
