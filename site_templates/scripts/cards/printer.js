// Keeps the sheets, the status line and the Print button in step with the deck.
/** @import {Character} from "../dice/types.js" */
/** @import {Item} from "./deck.js" */
/** @import {Options} from "./options.js" */
import { byId, messageOf } from "./controls.js";
import { checkSize, counted, DeckError } from "./deck.js";
import { layOut } from "./layout.js";
import { makeCards } from "./making.js";
import { cardsOf, Preview, pagesOf } from "./sheets.js";

const preview = new Preview(byId("_sheets"));
let latest = new AbortController();

byId("_print").addEventListener("click", () => print());

/**
 * The `cards` command reads the state, the progress and the status line.
 * @param {"working" | "ready" | "refused" | "failed"} state @param {string} status @param {number} [progress] 0 to 1
 */
function report(state, status, progress = 0) {
  Object.assign(byId("_cards").dataset, { state, progress });
  byId("_status").textContent = status;
  byId("_print").disabled = state !== "ready";
}

/** Old sheets must not print in place of those that were asked for. @param {unknown} error */
export function showFault(error) {
  latest.abort();
  preview.clear();
  report(error instanceof DeckError ? "refused" : "failed", messageOf(error));
}

export function showBusy() {
  latest.abort();
  byId("_cards").dataset.state = "working";
}

/** A later call stops an earlier one. @param {Item[]} items @param {Options} options @param {Character} [character] */
export async function showCards(items, options, character) {
  showBusy();
  latest = new AbortController();
  const { signal } = latest;
  try {
    checkSize(items);
    const layout = layOut(options);
    const entries = await makeCards(items, options, character, (done, total) => {
      signal.throwIfAborted();
      report("working", "Fitting the cards…", done / total);
    });
    signal.throwIfAborted();
    const cards = cardsOf(entries);
    if (!cards.length && !options.calibrate)
      throw new DeckError("There are no cards to print, as no entry is chosen or none matches.");
    const pages = pagesOf(cards, layout, options);
    preview.show(pages, layout, options);
    const what = options.calibrate ? "The calibration sheet" : counted(cards.length, "card");
    report("ready", `${what} on ${counted(pages.length, "page")}`, 1);
  } catch (error) {
    if (!signal.aborted) showFault(error);
  }
}
