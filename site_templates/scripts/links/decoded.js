/**
 * Part of an address as text. Unlike decodeURIComponent, it takes a stray "%", as in a link that was cut short.
 * @param {string} part
 */
export const decoded = (part) => new URLSearchParams(`=${part.replace(/[&+]/g, encodeURIComponent)}`).get("") ?? "";
