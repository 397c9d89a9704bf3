// Reads and writes field queries, such as `class:priest cost<5 heal`. docs/lists.md has the syntax.

/**
 * @typedef {":" | "=" | "<" | "<=" | ">" | ">="} Operator
 * @typedef {object} Condition
 * @property {string} field As typed.
 * @property {Operator} operator
 * @property {string[]} values As typed. Any one of them may match. Empty while the reader has typed only `class:`.
 * @property {boolean} negated
 * @typedef {{conditions: Condition[], words: string[]}} Query
 */

const QUOTED = String.raw`["“”](?:\\["“”\\]|[^"“”])*["“”]?`;
const BARE_FIELD = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_.]{0,99}|\*`;
const QUOTED_FIELD = String.raw`["“”][^\s"“”\\][^"“”\\]{0,99}["“”]`;
// A colon before a space is punctuation, as in "Ward: Fire".
const OPERATOR = String.raw`:(?!\s)(?:[<>]=?|=)?|\s{0,3}(?:[<>!]=|[<>=≤≥≠])\s{0,3}`;
const VALUES = String.raw`(?:${QUOTED}|[^\s"“”])*`;
const TERM = new RegExp(`(-?)(${BARE_FIELD}|${QUOTED_FIELD})(${OPERATOR})(${VALUES})|${QUOTED}|\\S+`, "gu");
// The comma of 1,300 does not part two values.
const VALUE = new RegExp(String.raw`${QUOTED}|[-+−]?[1-9]\d{0,2}(?:,\d{3})+(?![^,.])(?:\.\d+)?|[^,"“”]+`, "gu");
const IS_BARE_FIELD = new RegExp(`^(?:${BARE_FIELD})$`, "u");

/** @type {Record<string, Operator>} */
const SPELLINGS = { "≤": "<=", "≥": ">=", "≠": ":", "!=": ":", "": ":" };

/**
 * Never throws. `words` holds all that is not a condition, as typed; a quoted phrase is one word.
 * @param {string} text
 * @returns {Query}
 */
export function parseQuery(text) {
  /** @type {Query} */
  const query = { conditions: [], words: [] };
  for (const [whole, minus, field, typed, values] of text.matchAll(TERM)) {
    if (field === undefined) {
      query.words.push(...[unquoted(whole)].filter(Boolean));
      continue;
    }
    const sign = typed.trim().replace(/^:/, "");
    query.conditions.push({
      field: unquoted(field),
      operator: SPELLINGS[sign] ?? sign,
      values: (values.match(VALUE) ?? []).map(unquoted).filter(Boolean),
      negated: Boolean(minus) !== ["!=", "≠"].includes(sign),
    });
  }
  return query;
}

/**
 * Text that `parseQuery` reads as this query.
 * @param {Query} query
 */
export function printQuery({ conditions, words }) {
  const terms = conditions.map(({ field, operator, values, negated }) => {
    const looksLikeThousands = (/** @type {string} */ value, /** @type {number} */ at) =>
      at > 0 && /^\d{3}/.test(value);
    const written = values.map((value, at) => (looksLikeThousands(value, at) ? quoted(value) : quotedIfNeeded(value)));
    const name = IS_BARE_FIELD.test(field) ? field : `"${field}"`;
    return `${negated ? "-" : ""}${name}${operator}${written.join(",") || '""'}`;
  });
  return [...terms, ...words.map(quotedIfNeeded)].join(" ");
}

/** @param {string} text */
function unquoted(text) {
  if (!/^["“”]/.test(text)) return text;
  return text.replace(/\\(["“”\\])|["“”]/g, "$1").trim();
}

/** @param {string} text */
const quoted = (text) => `"${text.replace(/["“”\\]/g, "\\$&")}"`;

/** @param {string} text */
const quotedIfNeeded = (text) => (/[\s,:"“”<>=≤≥≠]/.test(text) ? quoted(text) : text);
