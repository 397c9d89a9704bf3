// Text without the differences that a reader ignores when typing.

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN_LETTERS = { æ: "ae", œ: "oe", ß: "ss", ø: "o", đ: "d", ł: "l", ı: "i", ς: "σ", "−": "-", "–": "-" };

/**
 * Folds letter case, accents and character widths, and drops apostrophes: "L’Épée" gives "lepee".
 * Spaces and other punctuation stay, as do the marks of Japanese and Indic scripts. The length may change.
 * @param {string} text
 */
export function normalize(text) {
  if (!/[^\s -~]/.test(text)) return text.toLowerCase().replaceAll("'", "");
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’‘ʼ]/g, "")
    .replace(/[æœßøđłıς−–]/g, (letter) => PLAIN_LETTERS[letter])
    .normalize("NFC");
}
