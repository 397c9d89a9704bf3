// The tray's frame. After a roll in the page it is small, and shows that roll alone.
/** @import {Logged} from "./types.js" */
import { element, icon, loadStyles } from "../dom.js";
import { allGames, gameId, gameSettings } from "../site.js";
import { button } from "./controls.js";
import { addToLog, clearLog, onLogChange } from "./log.js";
import { updateLog } from "./log-view.js";
import { describeNext, NOTHING, onNextChange, setNext } from "./next-roll.js";

/** @typedef {"small" | "dice" | "character"} View */

// A screen reader misses what is added to a live region that has only just appeared.
const SETTLE_MS = 80;

const styled = Promise.all([loadStyles("dice/tray.css"), loadStyles("dice/rolls.css")]);
const log = element("div", { role: "log", "aria-label": "Rolls", tabindex: 0 });
const fault = element("p", { class: "rb-fault", role: "alert" });
const pendingText = element("span");
const pending = element(
  "p",
  { class: "rb-pending", role: "status", hidden: true },
  pendingText,
  button("Cancel", () => setNext(NOTHING)),
);
const tabs = { dice: button("Dice", () => open("dice")), character: button("Character", () => open("character")) };
export const panes = {
  dice: element("div", { "data-pane": "dice" }),
  character: element("div", { "data-pane": "character" }),
};
const clear = element("div", { class: "rb-actions", "data-pane": "dice" }, button("Clear the log", clearLog));
const bar = element(
  "div",
  { class: "rb-tray-bar" },
  tabs.dice,
  tabs.character,
  button("Close the tray", closePanel, icon("close")),
);
const body = element("div", { class: "rb-tray-body" }, fault, panes.dice, panes.character, pending, log, clear);
export const panel = element("section", { class: "rb-tray", popover: "manual", "aria-label": "Dice tray" }, bar, body);

/** The game whose rules the tray follows, and the element to give the focus back to. */
export const state = { game: gameId, opener: /** @type {HTMLElement | null} */ (null) };

/** On a page of no game, a site's only game stands in. */
export async function trayGame() {
  const games = state.game ? [] : await allGames();
  return games.length === 1 ? games[0].id : state.game;
}

/** @param {"dice" | "character"} view @param {string} [source] */
async function open(view, source) {
  (await import("./tray.js")).openTray(view, source);
}

function refreshLog() {
  updateLog(log, (game, source) => {
    state.game = game;
    open("dice", source);
  });
}

export const isOpen = () => panel.matches(":popover-open");

export function closePanel() {
  const hadFocus = panel.contains(document.activeElement);
  // What waits for the next roll stays in sight while the reader looks for the formula.
  if (!pending.hidden && panel.dataset.view !== "small") showPanel("small");
  else panel.hidePopover();
  if (hadFocus) state.opener?.focus();
}

/** @param {View} view @returns {Promise<boolean>} whether it has only now appeared */
export async function showPanel(view) {
  await styled;
  // A modal dialog makes all outside it inert, so the tray goes inside while one is open.
  const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
  const host = dialog ?? document.body;
  if (panel.parentNode !== host) {
    host.append(panel);
    dialog?.addEventListener("close", leaveDialog, { once: true });
  }
  const appears = !isOpen();
  if (appears) refreshLog();
  panel.dataset.view = view;
  fault.textContent = "";
  for (const [name, tab] of Object.entries(tabs)) tab.setAttribute("aria-pressed", String(name === view));
  panel.showPopover();
  return appears;
}

function leaveDialog() {
  if (isOpen()) showPanel(/** @type {View} */ (panel.dataset.view));
  else document.body.append(panel);
}

/** Shows the tray for something that `origin` did, and never over it. @param {string} game @param {Element} [origin] */
async function showBeside(game, origin) {
  if (origin && panel.contains(origin)) {
    fault.textContent = "";
    return false;
  }
  const covers = () => {
    const [a, b] = [panel.getBoundingClientRect(), origin?.getBoundingClientRect()];
    return b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  };
  const staysLarge = isOpen() && panel.dataset.view === "dice" && game === state.game && !covers();
  state.game = game;
  if (origin instanceof HTMLElement) state.opener = origin;
  // A preview opened since would lie over the tray.
  if (isOpen() && document.querySelector(":popover-open:not(.rb-tray), dialog[open]")) panel.hidePopover();
  const appears = await showPanel(staysLarge ? "dice" : "small");
  const { bottom = 0, right = 0 } = origin?.getBoundingClientRect() ?? {};
  panel.toggleAttribute("data-high", !staysLarge && bottom > innerHeight * 0.55 && right > panel.offsetLeft);
  return appears;
}

/** @param {Omit<Logged, "id">} item @param {Element} [origin] */
export async function showRoll(item, origin) {
  if (await showBeside(item.game, origin)) {
    panel.dataset.settling = "";
    await new Promise((resume) => setTimeout(resume, SETTLE_MS));
  }
  addToLog(item);
  delete panel.dataset.settling;
  log.firstElementChild?.scrollIntoView({ block: "nearest" });
}

/** @param {{message: string}} error @param {string} game @param {Element} [origin] */
export async function showFault(error, game, origin) {
  await showBeside(game, origin);
  fault.textContent = `No result. ${error.message}`;
}

onLogChange(() => isOpen() && refreshLog());
onNextChange(async () => {
  const game = await trayGame();
  const words = describeNext(game ? (await gameSettings(game)).dice : {});
  pendingText.textContent = `Next roll: ${words}`;
  pending.hidden = !words;
});
document.addEventListener("keydown", (event) => {
  const isOnTop =
    panel.contains(document.activeElement) || !document.querySelector(":popover-open:not(.rb-tray), :modal");
  if (event.key !== "Escape" || !isOpen() || !isOnTop) return;
  event.preventDefault();
  closePanel();
});
