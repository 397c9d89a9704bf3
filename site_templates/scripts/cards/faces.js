// Fetches the faces that render/cards.py writes.
import { fetchJson, gameUrl } from "../site.js";

/** @typedef {{ref: string, name: string, node: HTMLElement}} Face */

/** @type {Map<string, Face>} */
const parsed = new Map();

/** @param {any} object @param {string} key */
const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);

/**
 * An entry's face, by its present id or a former one. Do not change its node: it is shared.
 * @param {string} ref such as "skills/heal"
 * @returns {Promise<Face | undefined>}
 */
export async function loadFace(ref) {
  const [kind, id = ""] = ref.split("/");
  /** @type {string[]} */
  const firstIds = own(await fetchJson(gameUrl("cards/faces.json")), kind) ?? [];
  const shard = firstIds.findLastIndex((first) => first <= id);
  if (shard < 0) return undefined;
  const found = own(await fetchJson(gameUrl(`cards/${encodeURIComponent(kind)}/${shard}.json`)), id);
  if (typeof found !== "string") return found && loadFace(`${kind}/${found.moved}`);
  const key = `${kind}/${id}`;
  const face = parsed.get(key) ?? parse(found, key);
  parsed.set(key, face);
  return face;
}

/** @param {string} html @param {string} ref @returns {Face} */
function parse(html, ref) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const node = /** @type {HTMLElement} */ (template.content.querySelector(".rb-card"));
  // Nothing on paper can be clicked.
  for (const control of node.querySelectorAll("a, button")) {
    const plain = template.content.ownerDocument.createElement("span");
    Object.assign(plain.dataset, /** @type {HTMLElement} */ (control).dataset);
    if (control.localName === "button") plain.className = "rb-card-formula";
    plain.append(...control.childNodes);
    control.replaceWith(plain);
  }
  for (const frame of node.querySelectorAll("[tabindex]")) frame.removeAttribute("tabindex");
  for (const picture of node.querySelectorAll("img")) {
    picture.loading = "eager";
    picture.src = new URL(picture.getAttribute("src") ?? "", gameUrl("kind/id/")).href;
  }
  // The site's scripts would take a table on a card for one to roll on.
  for (const table of node.querySelectorAll(".rb-table")) table.removeAttribute("class");
  return { ref, name: node.dataset.name ?? ref, node };
}
