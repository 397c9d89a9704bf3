// Keeps the page's formulas in step with the reader's numbers.
import { gameOf, loadReader, pageEntry, showWorked } from "./characters.js";
import { onRosterChange } from "./roster.js";

const watched = new Set();

/** @param {Element} root */
export async function keepLive(root) {
  const nodes = [root, ...root.querySelectorAll("[data-formula]")].filter((node) => node.matches("[data-formula]"));
  const hasEntry = root.contains(pageEntry);
  for (const game of new Set([...nodes, ...(hasEntry ? [root] : [])].map(gameOf))) {
    if (!watched.has(game)) onRosterChange(game, () => keepLive(document.body));
    watched.add(game);
    const reader = await loadReader(game);
    for (const node of nodes) if (gameOf(node) === game) showWorked(node, reader);
    const hasLevels = Object.values(reader.game.variables).some((variable) => variable.per_entry);
    if (pageEntry && hasEntry && hasLevels && game === gameOf(pageEntry)) {
      (await import("./levels.js")).showLevels(pageEntry, reader, () => keepLive(document.body));
    }
  }
}
