// Listens for rolls, and loads what the page's formulas, calculators and tables need.
import { element } from "../dom.js";

// Dice, numbers and signs alone: a formula that no reader's numbers can change.
const PLAIN_DICE = /^(?:[\d\W]|[dD](?![A-Za-z_]))*$/;

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("button.rb-formula, [data-dice-open]");
  if (!(button instanceof HTMLElement)) return;
  if (button.dataset.formula) (await import("./rolling.js")).rollButton(button);
  else (await import("./tray.js")).toggleTray(button);
});

// A table's chances take the most code, so they wait until it is in sight.
const tables = new IntersectionObserver((changes) => {
  for (const { target } of changes.filter((change) => change.isIntersecting)) {
    tables.unobserve(target);
    import("./tables.js").then((module) => module.equipTable(/** @type {HTMLElement} */ (target)));
  }
});

/** @param {HTMLElement} table */
function offerRoll(table) {
  const dice = [table.dataset.roll, table.dataset.then].filter(Boolean).join(", then ");
  const roll = element(
    "button",
    { type: "button", class: "rb-button rb-primary", "aria-label": `Roll ${dice}` },
    "Roll",
  );
  roll.onclick = async () => (await import("./tables.js")).rollWithChanges(table, roll);
  table.prepend(element("div", { class: "rb-actions rb-needs-script" }, roll));
  tables.observe(table);
}

/** @param {Element} root */
function enliven(root) {
  const all = (/** @type {string} */ selector) =>
    [root, ...root.querySelectorAll(selector)].filter((node) => node.matches(selector));
  for (const table of all(".rb-table[data-roll]:not(:has(> .rb-actions))"))
    offerRoll(/** @type {HTMLElement} */ (table));
  for (const node of all("[data-calculator]")) import("./calculator.js").then((module) => module.equipCalculator(node));
  const mayVary = all("[data-formula]").some((node) => !PLAIN_DICE.test(node.getAttribute("data-formula") ?? ""));
  if (mayVary || all("#_content > [data-levels]").length) import("./live.js").then((module) => module.keepLive(root));
}

enliven(document.body);
document.addEventListener("rb:content", ({ target }) => enliven(/** @type {Element} */ (target)));
