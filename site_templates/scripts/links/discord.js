// A stat block as a Discord message.

const MOST_CHARACTERS = 2000;
const CUT = "…";
const MARKS = /** @type {const} */ ([
  ["h1, h2, h3, h4, h5, h6, b, strong, dt, th", "**"],
  ["em, i, .rb-subtitle, .rb-aliases, .rb-source", "*"],
]);
const OWN_LINE = "h1, h2, h3, h4, h5, h6, p, div, dl, ul, ol, li, tr, pre, blockquote, br, hr";
const RUNS_ON = ".rb-stats > :not(.rb-wide), td *, .rb-note > p:first-child";

/** @typedef {{text: string, mark: string}} Run pack text, and the Markdown on each side of it */
/** @typedef {{prefix: string, runs: Run[]}} Line */

/**
 * @param {HTMLElement} entry as the generator wrote it
 * @param {string} link
 * @param {[string, number][]} levels
 */
export function discordMessage(entry, link, levels) {
  const lines = linesOf(entry);
  lines[0].runs.push(...levels.map(([name, level]) => ({ text: ` (${name} ${level})`, mark: "" })));
  const ending = `<${link}>`; // the brackets keep Discord from repeating the entry in an embed
  let message = "";
  for (const line of lines) {
    const room = MOST_CHARACTERS - message.length - ending.length - `${CUT}\n\n`.length;
    const text = markdown(line);
    if (text.length > room) return `${message}${shortened(line, room)}${CUT}\n${ending}`;
    message += `${text}\n`;
  }
  return message + ending;
}

/** @param {HTMLElement} entry */
function linesOf(entry) {
  /** @type {Line[]} */
  const lines = [];
  const newLine = (prefix = "") => {
    const last = lines.at(-1);
    if (last && !last.runs.length) last.prefix = prefix || last.prefix;
    else lines.push({ prefix, runs: [] });
  };
  /** @type {(text: string, mark?: string) => void} */
  const write = (text, mark = "") => {
    const { runs } = lines[lines.length - 1];
    const last = runs.at(-1);
    if (last?.mark === mark) last.text += text;
    else if (last ? text : text.trim()) runs.push({ text, mark });
  };
  /** @type {(node: Node, outerMark: string) => void} */
  const visit = (node, outerMark) => {
    if (!(node instanceof Element)) return write(node.textContent ?? "", outerMark);
    const mark = outerMark || (MARKS.find(([selector]) => node.matches(selector))?.[1] ?? "");
    const ownLine = node.matches(OWN_LINE) && !node.matches(RUNS_ON);
    if (ownLine) newLine(prefixOf(node));
    else if (separatorBefore(node)) write(separatorBefore(node));
    if (node.matches(".rb-note")) write(node.matches(".rb-house-rule") ? "House rule: " : "Note: ", "**");
    if (node instanceof HTMLImageElement) write(node.alt, mark);
    for (const child of node.childNodes) visit(child, mark);
    if (ownLine) newLine();
  };
  newLine();
  visit(entry, "");
  return lines.filter((line) => line.runs.length);
}

/** @param {Element} node */
function prefixOf(node) {
  if (node.matches("ol > li")) return `${[...(node.parentElement?.children ?? [])].indexOf(node) + 1}. `;
  return node.matches("li, tbody > tr") ? "- " : "";
}

/** @param {Element} node */
function separatorBefore(node) {
  if (node.matches(".rb-stats > * + *, tr > * + *, .rb-item-name ~ .rb-detail, .rb-detail + .rb-detail")) return " · ";
  return node.matches("dd, td > * + *") ? " " : "";
}

/** @param {Line} line */
function markdown({ prefix, runs }) {
  const marked = runs.map(({ text, mark }) => text.replace(/\S(.*\S)?/s, (words) => mark + escaped(words) + mark));
  return prefix + marked.join("").replace(/\s+/g, " ").trim();
}

/**
 * As many of the line's words as fit, with its marks still in pairs.
 * @param {Line} line
 * @param {number} room
 */
function shortened({ prefix, runs }, room) {
  /** @type {Run[]} */
  const kept = [];
  let fitting = "";
  for (const { text, mark } of runs) {
    const run = { text: "", mark };
    kept.push(run);
    for (const { segment } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
      run.text += segment;
      const longer = markdown({ prefix, runs: kept });
      if (longer.length > room) return fitting;
      fitting = longer;
    }
  }
  return fitting;
}

/**
 * Text that neither formats, links nor pings. A backslash does not stop `@everyone`; a zero-width space does.
 * @param {string} text
 */
const escaped = (text) =>
  text
    .replace(/[\\*_~|`<[\]]|:(?=\/\/|[\w+-]+:)|^(?:>|[-#](?=#*(?:\s|$)))/g, "\\$&")
    .replace(/^(\d+)\.(?=\s|$)/, "$1\\.")
    .replaceAll("@", "@\u200b");
