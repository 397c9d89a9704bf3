// Parts of the site's other pages, made ready to show in this one.
import { fetchOnce } from "./site.js";

/**
 * Makes the addresses under `root` absolute and drops its ids, which would clash with this page's.
 * @template {ParentNode} Root
 * @param {Root} root
 * @param {URL} base the address that they are relative to
 */
export function rebase(root, base) {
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
  const bare = new URL(url.pathname, url);
  const page = await fetchOnce(bare, async (response) =>
    new DOMParser().parseFromString(await response.text(), "text/html"),
  );
  const moved = page.querySelector("[data-moved-to]")?.getAttribute("href");
  return moved ? fetchPage(new URL(moved, bare)) : { page, url: bare };
}

/**
 * A copy of the stat block on an entry's page, with its name as a link and no headings.
 * @param {URL} url
 * @returns {Promise<HTMLElement>}
 */
export async function fetchEntry(url) {
  const found = await fetchPage(url);
  const original = found.page.querySelector(".rb-entry:not(.rb-embedded)");
  if (!(original instanceof HTMLElement)) throw new Error(`${url.pathname} is not an entry`);
  const entry = rebase(/** @type {HTMLElement} */ (original.cloneNode(true)), found.url);
  for (const heading of entry.querySelectorAll("h1, h2")) {
    const line = Object.assign(document.createElement("p"), { className: heading.className });
    const link = Object.assign(document.createElement("a"), { href: found.url.href, textContent: heading.textContent });
    line.append(heading.localName === "h1" ? link : (heading.textContent ?? ""));
    heading.replaceWith(line);
  }
  return entry;
}
