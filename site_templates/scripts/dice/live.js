// Keeps the page's formulas in step with the reader's numbers.
import { gameId } from "../site.js";
import { loadReader, pageEntry, showWorked } from "./characters.js";
import { onRosterChange } from "./roster.js";

const refresh = () => keepLive(document.body);

/** @param {Element} root */
export async function keepLive(root) {
  const reader = await loadReader();
  for (const node of [root, ...root.querySelectorAll("[data-formula]")]) {
    if (node.matches("[data-formula]")) showWorked(node, reader);
  }
  const hasLevels = Object.values(reader.game.variables).some((variable) => variable.per_entry);
  if (hasLevels && pageEntry && root.contains(pageEntry)) {
    (await import("./levels.js")).showLevels(pageEntry, reader, refresh);
  }
}

onRosterChange(gameId, refresh);
