// Says what a roll was for, from the names and labels around it.

/** @param {(string | null | undefined)[]} parts */
export const joined = (...parts) => [...new Set(parts.map((part) => part?.trim()).filter(Boolean))].join(" · ");

/** Such as "Goblin · Dagger · Damage". @param {Element} node */
export function purposeOf(node) {
  const names = [];
  for (let at = node.closest("[data-name]"); at; at = at.parentElement?.closest("[data-name]") ?? null) {
    names.unshift(at.getAttribute("data-name"));
  }
  if (!node.closest("[data-entry]")) return joined(...names, headingBefore(node));
  const item = node.closest("li:not([data-name])")?.querySelector(".rb-item-name")?.textContent;
  return joined(...names.slice(node.closest(".rb-embedded") ? -1 : 0), item, labelOf(node));
}

/** @param {Element} node */
function labelOf(node) {
  const cell = node.closest("td");
  const isWholeEntry =
    cell?.contains(node.closest(".rb-entry")) || (node.closest(".rb-comparison") && !node.closest(".rb-table"));
  if (cell && !isWholeEntry) return cell.closest("table")?.rows[0].cells[cell.cellIndex]?.textContent;
  const holder = node.closest(".rb-detail, li, [data-field]");
  return holder?.querySelector(":scope > :is(.rb-label, dt, .rb-block-name)")?.textContent;
}

/** @param {Element} node */
function headingBefore(node) {
  const headings = [...(node.closest("[data-name]")?.querySelectorAll("h2, h3, h4") ?? [])];
  const before = headings.findLast(
    (heading) => heading.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  return before?.textContent;
}
