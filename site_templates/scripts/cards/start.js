// The deck builder. A deck that came by link is edited in the address, and leaves the reader's saved deck alone.
/** @import {Deck, Item} from "./deck.js" */
import { element } from "../dom.js";
import { onStoredChange, readStored, writeStored } from "../storage.js";
import { addressOf, itemsIn, namesDeck, parameters } from "./address.js";
import { button, byId, messageOf, notify } from "./controls.js";
import { checkSize, counted, DECK_KEY, followRenames, merged, oneOfEach, saveDeck, savedDeck } from "./deck.js";
import { drawDeck } from "./deck-list.js";
import { loadFace } from "./faces.js";
import { OptionsForm, PRINTER_OPTIONS } from "./options.js";
import { Picker } from "./picker.js";
import { showBusy, showCards, showFault } from "./printer.js";

const OPTIONS_KEY = "card-options";
const MOST_OFFERED = 400;

/** @type {Deck} */
let deck = { items: [], character: "" };
let isLinked = false;
let turn = 0;

const options = new OptionsForm(byId("_options"));
const picker = new Picker({
  add: (refs) => change(merged([...deck.items, ...oneOfEach(refs)])),
  remove: (ref) => change(deck.items.filter((item) => item.ref !== ref)),
  changed: () => deck.items.length || isLinked || draw(),
});

/** With no deck, what the picker matches prints. */
const printed = () =>
  deck.items.length || isLinked ? deck.items : oneOfEach(picker.matches.slice(0, MOST_OFFERED).map(({ ref }) => ref));

async function draw() {
  const mine = ++turn;
  showBusy();
  picker.draw(new Set(deck.items.map(({ ref }) => ref)));
  try {
    checkSize(oneOfEach(deck.items.map(({ ref }) => ref)));
    const faces = await Promise.all(deck.items.map(({ ref }) => loadFace(ref)));
    if (mine !== turn) return;
    drawDeck(deck.items, new Map(faces.flatMap((face) => (face ? [[face.ref, face.name]] : []))), change);
    const missing = deck.items.flatMap(({ ref }, at) => (faces[at] ? [] : ref));
    const [count, first] = [counted(missing.length, "entry", "entries"), missing.slice(0, 5).join(", ")];
    notify("missing", missing.length ? `Left out ${count} that this game does not have: ${first}.` : "");
    explainDeck();
    await showCards(printed(), options.current);
  } catch (error) {
    if (mine === turn) showFault(error);
  }
}

function explainDeck() {
  const saved = savedDeck().items;
  if (isLinked) {
    const keep = () => leaveLink(merged([...savedDeck().items, ...deck.items]));
    notify(
      "deck",
      "These cards came by link, and are not saved.",
      button(saved.length ? "Add to my deck" : "Save as my deck", keep),
      saved.length > 0 && button(`Open my deck (${saved.length})`, () => leaveLink(savedDeck().items)),
    );
  } else {
    const shown = picker.matches.length > MOST_OFFERED ? `the first ${MOST_OFFERED} matches` : "all that matches";
    notify("deck", deck.items.length ? "" : `Your deck is empty, so ${shown} under “Choose cards” will print.`);
  }
}

/** @param {Item[]} items */
function leaveLink(items) {
  history.pushState(null, "", location.pathname);
  isLinked = false;
  deck = savedDeck();
  change(items);
}

/** @param {Item[]} items @param {string} [undoable] what to say beside an Undo button */
function change(items, undoable) {
  try {
    if (items.length > deck.items.length) checkSize(items);
  } catch (error) {
    return notify("change", messageOf(error));
  }
  const before = deck.items;
  deck = { ...deck, items };
  notify(
    "change",
    undoable,
    button("Undo", () => change(before)),
  );
  notify("share");
  if (isLinked) history.replaceState(null, "", addressOf(items, options.changed));
  else notify("saving", saveDeck(deck) ? "" : "This browser cannot save the deck. Copy its link to keep it.");
  draw();
}

async function open() {
  const given = parameters();
  showBusy();
  options.set({ ...readStored(OPTIONS_KEY) });
  notify("options", options.set(given).join(" "));
  notify("change");
  isLinked = namesDeck(given);
  deck = isLinked ? { items: [], character: "" } : savedDeck();
  const picking = picker.start(given.kind ?? given.e?.split("/")[0], given.where);
  try {
    const kinds = picker.kinds.map(({ value }) => value);
    const items = isLinked ? await itemsIn(given, kinds) : deck.items;
    checkSize(oneOfEach(items.map(({ ref }) => ref)));
    deck.items = await followRenames(items);
    if (!deck.items.length) await picking;
    await draw();
  } catch (error) {
    explainDeck();
    showFault(error);
  }
  byId("_share").disabled = false;
}

byId("_options").addEventListener("submit", (/** @type {Event} */ event) => event.preventDefault());
byId("_options").addEventListener("change", (/** @type {{target: HTMLInputElement}} */ { target }) => {
  const fault = options.take(target);
  notify("options", fault);
  if (fault) return;
  if (target.name !== "calibrate") {
    writeStored(OPTIONS_KEY, { ...readStored(OPTIONS_KEY), [target.name]: Reflect.get(options.values, target.name) });
  }
  if (isLinked) history.replaceState(null, "", addressOf(deck.items, options.changed));
  draw();
});

byId("_share").addEventListener("click", async () => {
  const link = addressOf(
    printed(),
    options.changed.filter(([name]) => !PRINTER_OPTIONS.includes(name)),
  );
  const field = element("input", { class: "rb-input", readonly: true, value: link, "aria-label": "Link to this deck" });
  try {
    await navigator.clipboard.writeText(link);
    notify("share", "The link is copied.", field);
  } catch {
    notify("share", "Copy this link:", field);
    field.select();
  }
});

// Material styles everything inside this class, and cards bring their own styles.
byId("_cards").closest(".md-typeset")?.classList.remove("md-typeset");
const isWide = matchMedia("(min-width: 48em)").matches;
byId("_choose").open = !namesDeck(parameters()) && (isWide || !savedDeck().items.length);
byId("_deck-panel").open = byId("_options-panel").open = isWide;

addEventListener("popstate", () => location.hash.startsWith("#_") || open()); // "#_content" is the skip link
onStoredChange(DECK_KEY, () => isLinked || open());
open();
