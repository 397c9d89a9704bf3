// The deck builder. A deck that came by link is edited in the address, and leaves the reader's saved deck alone.
/** @import {Deck} from "./deck.js" */
import { keep, kept } from "../dice/kept.js";
import { onRosterChange } from "../dice/roster.js";
import { element } from "../dom.js";
import { copy } from "../links/clipboard.js";
import { gameId } from "../site.js";
import { onStoredChange } from "../storage.js";
import { addressOf, deckIn, forLink, namesDeck, parameters } from "./address.js";
import { drawCharacterChoice, findCharacter } from "./character-choice.js";
import { button, byId, messageOf, notify } from "./controls.js";
import { checkSize, DECK_KEY, followRenames, merged, oneOfEach, saveDeck, savedDeck } from "./deck.js";
import { drawDeck } from "./deck-list.js";
import { loadFace } from "./faces.js";
import { OptionsForm, PRINTER_OPTIONS } from "./options.js";
import { Picker } from "./picker.js";
import { showBusy, showCards, showFault } from "./printer.js";

const OPTIONS_KEY = "card-options";
const MOST_OFFERED = 400;

/** @type {Deck} */
let deck = { items: [], character: "" };
let previous = deck;
let isLinked = false;
let turn = 0;

/** @param {string[]} refs */
const withAdded = (refs) => merged([...deck.items, ...oneOfEach(refs)]);

const options = new OptionsForm(byId("_options"));
const picker = new Picker({
  add: (refs) => change({ items: withAdded(refs) }),
  remove: (ref) => change({ items: deck.items.filter((item) => item.ref !== ref) }),
  changed: () => deck.items.length || isLinked || draw(),
});

/** With no deck, what the picker matches prints. */
const printed = () =>
  deck.items.length || isLinked ? deck.items : oneOfEach(picker.matches.slice(0, MOST_OFFERED).map(({ ref }) => ref));

async function draw() {
  const mine = ++turn;
  const { items } = deck;
  showBusy();
  picker.draw(new Set(items.map(({ ref }) => ref)));
  try {
    const [faces, character] = await Promise.all([
      Promise.all(items.map(({ ref }) => loadFace(ref))),
      findCharacter(deck.character),
      drawCharacterChoice(deck.character, (character, refs) => change({ character, items: withAdded(refs) })),
    ]);
    if (mine !== turn) return;
    drawDeck(items, faces, (items, undoable) => change({ items }, undoable));
    explainDeck();
    await showCards(printed(), options.current, character);
  } catch (error) {
    if (mine === turn) showFault(error);
  }
}

function explainDeck() {
  const saved = savedDeck().items.length;
  if (isLinked) {
    notify(
      "deck",
      "These cards came by link, and are not saved.",
      deck.items.length > 0 && button(saved ? "Add to my deck" : "Save as my deck", () => leaveLink(deck)),
      saved > 0 && button(`Open my deck (${saved})`, () => leaveLink({ items: [], character: "" })),
    );
  } else {
    const shown = picker.matches.length > MOST_OFFERED ? `the first ${MOST_OFFERED} matches` : "all that matches";
    notify("deck", deck.items.length ? "" : `Your deck is empty, so ${shown} under “Choose cards” will print.`);
  }
}

/** Goes to the saved deck. @param {Deck} added */
async function leaveLink(added) {
  const saved = savedDeck();
  const items = await followRenames([...saved.items, ...added.items]);
  history.pushState(null, "", location.pathname);
  [deck, isLinked] = [saved, false];
  change({ items, character: added.character || saved.character });
}

/** @param {Partial<Deck>} changes @param {string} [undoable] what to say beside an Undo button */
function change(changes, undoable) {
  try {
    if (changes.items && changes.items.length > deck.items.length) checkSize(changes.items);
  } catch (error) {
    return notify("change", messageOf(error));
  }
  [previous, deck] = [deck, { ...deck, ...changes }];
  notify(
    "change",
    undoable,
    button("Undo", () => change(previous)),
  );
  notify("share");
  if (isLinked) history.replaceState(null, "", addressOf(deck, options.changed));
  else notify("saving", saveDeck(deck) ? "" : "This browser cannot save the deck. Copy its link to keep it.");
  draw();
}

async function open() {
  const given = parameters();
  showBusy();
  options.set({ ...kept(OPTIONS_KEY) });
  notify("options", options.set(given).join(" "));
  notify("change");
  isLinked = namesDeck(given);
  deck = isLinked ? { items: [], character: "" } : savedDeck();
  const picking = picker.start(given.kind ?? given.e?.split("/")[0], given.where);
  try {
    const opened = isLinked
      ? await deckIn(
          given,
          picker.kinds.map(({ value }) => value),
        )
      : deck;
    checkSize(oneOfEach(opened.items.map(({ ref }) => ref)));
    deck = { ...opened, items: await followRenames(opened.items) };
    if (!deck.items.length) await picking;
    await draw();
  } catch (error) {
    explainDeck();
    showFault(error);
  }
  byId("_share").disabled = false;
  if (!deck.items.length) byId("_choose").open = true;
}

byId("_options").addEventListener("change", (/** @type {{target: HTMLInputElement}} */ { target }) => {
  const fault = options.take(target);
  notify("options", fault);
  if (fault) return;
  const value = Reflect.get(options.values, target.name);
  if (target.name !== "calibrate") keep(OPTIONS_KEY, { ...kept(OPTIONS_KEY), [target.name]: value });
  if (isLinked) history.replaceState(null, "", addressOf(deck, options.changed));
  notify("share");
  draw();
});

byId("_share").addEventListener("click", async () => {
  const character = await findCharacter(deck.character);
  const shared = options.changed.filter(([name]) => !PRINTER_OPTIONS.includes(name));
  const link = addressOf({ items: printed(), character: character ? forLink(character) : "" }, shared);
  const field = element("input", { class: "rb-input", readonly: true, value: link, "aria-label": "Link to this deck" });
  notify("share", "The link to this deck:", field);
  await copy(link, "The link is copied.");
});

// Material styles everything inside this class, and cards bring their own styles.
byId("_cards").closest(".md-typeset")?.classList.remove("md-typeset");
byId("_cards").addEventListener("submit", (/** @type {Event} */ event) => event.preventDefault());
for (const panel of byId("_cards").querySelectorAll("details")) {
  panel.open = matchMedia("(min-width: 48em)").matches && !(panel.id === "_choose" && namesDeck(parameters()));
}

addEventListener("popstate", () => location.hash.startsWith("#_") || open()); // "#_content" is the skip link
onStoredChange(DECK_KEY, () => isLinked || open());
onRosterChange(gameId, draw);
open();
