// The tray at full size: fills its panes for the game in hand.
import { element } from "../dom.js";
import { allGames, gameId } from "../site.js";
import { loadReader } from "./characters.js";
import { field } from "./controls.js";
import { DicePane } from "./dice-pane.js";
import { readLog, sourceOf } from "./log.js";
import { closePanel, isOpen, panel, panes, showPanel, state, trayGame } from "./panel.js";

/** @type {Map<string, DicePane>} */
const dicePanes = new Map();
/** @type {Map<string, HTMLElement>} */
const characterPanes = new Map();

/** @param {HTMLElement} opener */
export function toggleTray(opener) {
  state.opener = opener;
  if (isOpen() && panel.dataset.view !== "small") return closePanel();
  state.game = gameId || state.game;
  return openTray("dice");
}

/** @param {"dice" | "character"} view @param {string} [source] A formula to start with. */
export async function openTray(view, source) {
  const { game } = await loadReader(await trayGame());
  const wasSmall = isOpen() && panel.dataset.view === "small";
  const chooser = gameId ? [] : await gameChooser(view, game.id);
  panel.removeAttribute("data-high");
  if (view === "character") {
    const { characterPane } = await import("./character-pane.js");
    const pane = characterPanes.get(game.id) ?? characterPane(game);
    characterPanes.set(game.id, pane);
    panes.character.replaceChildren(...chooser, pane);
    return void (await showPanel(view));
  }
  const pane = dicePanes.get(game.id) ?? new DicePane(game);
  dicePanes.set(game.id, pane);
  panes.dice.replaceChildren(...chooser, pane.node);
  const [last] = readLog();
  pane.fill(source ?? (wasSmall && last?.game === game.id ? sourceOf(last.throws[0].roll) : pane.source.value));
  await showPanel(view);
  // On a phone, a focused input would raise the keyboard over the tray.
  (matchMedia("(pointer: coarse)").matches ? pane.submit : pane.source).focus();
}

/** @param {"dice" | "character"} view @param {string} chosen */
async function gameChooser(view, chosen) {
  const games = await allGames();
  if (games.length < 2) return [];
  const options = [{ id: "", name: "None: plain dice" }, ...games].map(({ id, name }) =>
    element("option", { value: id, selected: id === chosen }, name),
  );
  const select = element("select", { class: "rb-input" }, ...options);
  select.onchange = async () => {
    state.game = select.value;
    await openTray(view);
    panes[view].querySelector("select")?.focus();
  };
  return [field("Game", select)];
}
