// The GM screen: the reader's own pins, or those in a shared link, which change nothing until the reader keeps them.
import { announceContent, element, icon } from "../dom.js";
import { fetchExcerpt } from "../fragments.js";
import { gameUrl } from "../site.js";
import { notify } from "./notice.js";
import { MOST_PINS, onPinsChange, readPins, refOf, validRefs, writePins } from "./pins.js";
import { copyLink } from "./sharing.js";

const LONGEST_UNBROKEN = 1500; // characters. Keeping a longer tile in one printed column would leave others empty.

/** @param {string} name */
const part = (name) => /** @type {HTMLElement} */ (document.querySelector(`[data-screen="${name}"]`));

const inLink = new URLSearchParams(location.search).get("e")?.split(",");
let shared = inLink && validRefs(inLink).slice(0, MOST_PINS);
/** @type {Map<string, HTMLElement>} */
const tiles = new Map();
/** @type {string[]} What the last removal took away, for Undo. */
let beforeRemoval = [];

const shownRefs = () => shared ?? readPins();
/** @param {string[]} refs */
const asQuery = (refs) => `?e=${refs.map((ref) => encodeURIComponent(ref).replace("%2F", "/")).join(",")}`;

/** @param {string[]} pins */
function savePins(pins) {
  const trouble = writePins(validRefs(pins));
  if (trouble) notify(trouble);
  return !trouble;
}

/** @param {string[]} kept */
function removeAllBut(kept) {
  beforeRemoval = readPins();
  savePins(kept);
  part("undo").hidden = false;
  part("undo").focus({ preventScroll: true });
}

/**
 * @param {string} ref
 * @param {number} step
 */
function move(ref, step) {
  const pins = readPins();
  const from = pins.indexOf(ref);
  savePins(pins.toSpliced(from, 1).toSpliced(Math.max(0, from + step), 0, ref));
}

/**
 * @param {string} ref
 * @param {string} name
 */
function tileTools(ref, name) {
  /** @type {(label: string, mark: Node, onclick: () => void) => Node} */
  const tool = (label, mark, onclick) =>
    element(
      "button",
      { type: "button", class: "rb-heading-tool", title: label, "aria-label": `${label}: ${name}`, onclick },
      mark,
    );
  return element(
    "div",
    { class: "rb-screen-tools rb-needs-script" },
    tool("Move earlier", icon("arrow-up"), () => move(ref, -1)),
    tool("Move later", icon("arrow-down"), () => move(ref, 1)),
    tool("Unpin", icon("close"), () => removeAllBut(readPins().filter((pin) => pin !== ref))),
  );
}

/**
 * @param {string} ref
 * @param {HTMLElement} tile
 */
async function fill(ref, tile) {
  const url = gameUrl(ref.replace(/#|$/, "/$&"));
  const excerpt = await fetchExcerpt(url).catch(() => null);
  const title = excerpt?.querySelector("a");
  const currentRef = (title && refOf(title)) || ref;
  if (currentRef !== ref) return followRename(ref, currentRef);
  const lost = [
    element("a", { href: url.href }, ref),
    " did not load. It may have been removed, or you may be offline.",
  ];
  tile.replaceChildren(excerpt ?? element("p", { class: "rb-entry rb-missing" }, ...lost));
  if (!shared) tile.prepend(tileTools(ref, title?.textContent ?? ref));
  tile.classList.toggle("rb-tall", tile.textContent.length > LONGEST_UNBROKEN);
  announceContent(tile);
}

/**
 * @param {string} former
 * @param {string} current
 */
function followRename(former, current) {
  const renamed = validRefs(shownRefs().map((ref) => (ref === former ? current : ref)));
  if (shared) shared = renamed;
  else savePins(renamed);
  render();
}

/** @param {string} ref */
function tileOf(ref) {
  let tile = tiles.get(ref);
  if (!tile) {
    tile = element("div", {}, element("p", { class: "rb-entry rb-missing" }, "Loading…"));
    tiles.set(ref, tile);
    fill(ref, tile);
  }
  return tile;
}

function render() {
  const refs = shownRefs();
  const entries = refs.filter((ref) => !ref.startsWith("rules/"));
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  for (const ref of tiles.keys()) if (!refs.includes(ref)) tiles.delete(ref);
  part("tiles").replaceChildren(...refs.map(tileOf));
  if (part("tiles").contains(focused)) focused?.focus(); // moving a tile takes the focus from its button
  part("shared").hidden = !shared;
  part("empty").hidden = refs.length > 0 || Boolean(shared);
  part("actions").hidden = !refs.length;
  part("clear").hidden = Boolean(shared);
  part("keep").hidden = !refs.length;
  part("cards").hidden = !entries.length;
  part("cards").setAttribute("href", `../cards/${asQuery(entries)}`);
}

part("share").onclick = () => copyLink(gameUrl(`screen/${asQuery(shownRefs())}`));
part("print").onclick = () => print();
part("clear").onclick = () => removeAllBut([]);
part("keep").onclick = () => savePins([...readPins(), ...shownRefs()]) && location.assign(gameUrl("screen/"));
part("undo").onclick = () => {
  savePins([...beforeRemoval, ...readPins()]);
  part("undo").hidden = true;
  part("share").focus({ preventScroll: true });
};
if (inLink && shared && shared.length < new Set(inLink).size) {
  part("left-out").textContent = `Part of the link was left out: it is damaged, or holds over ${MOST_PINS} pins.`;
}
onPinsChange(render);
render();
