// The rolls made on this site, newest first, and the words for them.
/** @import {Die, Roll} from "./engine/roll.js" */
/** @import {Logged, Phrase, Throw} from "./types.js" */
import { print, printNumber } from "./engine/print.js";
import { oppose } from "./engine/roll.js";
import { keep, kept, watch } from "./kept.js";

const KEY = "rolls";
const MAX_ROLLS = 50;
const MAX_CHARACTERS = 300_000;
const VERDICTS = { actor: "Actor wins", reactor: "Reactor wins", draw: "Draw" };

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @returns {Logged[]} */
export function readLog() {
  const rolls = kept(KEY)?.rolls;
  return Array.isArray(rolls) ? rolls.filter((item) => Array.isArray(item?.throws)) : [];
}

/** @param {Omit<Logged, "id">} item @param {string} [replaces] The id of the roll that this rerolls. */
export function addToLog(item, replaces) {
  let room = MAX_CHARACTERS;
  const earlier = readLog().filter((old) => {
    const size = JSON.stringify(old).length;
    if (size > room) return false;
    room -= size;
    return true;
  });
  const marked = earlier.map((old) => (old.id === replaces ? { ...old, replaced: true } : old));
  keep(KEY, { rolls: [{ ...item, id: newId() }, ...marked].slice(0, MAX_ROLLS) });
}

export const clearLog = () => keep(KEY, { rolls: [] });

/** @param {() => void} listener */
export const onLogChange = (listener) => watch(KEY, listener);

/** The formula that was rolled, as the tray reads it. @param {{formula: Roll["formula"]}} roll */
export const sourceOf = ({ formula }) => (formula.isCheck ? "check " : "") + print(formula);

/** Such as "(SL+1)d6 → 4d6". @param {Throw} thrown */
export function formulaText({ written, roll }) {
  const bare = (/** @type {string} */ text) =>
    text
      .replace(/^check\s|\s/gi, "")
      .toLowerCase()
      .replace(/^d/, "1d");
  return bare(print(roll.formula)).startsWith(bare(written)) ? sourceOf(roll) : `${written} → ${sourceOf(roll)}`;
}

/** @param {Roll} roll */
export function outcomeOf({ critical, fumble, success }) {
  if (critical || fumble) return critical ? "Critical" : "Fumble";
  return success === null ? "" : success ? "Success" : "Failure";
}

/** @param {Logged} item */
export const verdictOf = ({ opposed, throws }) => (opposed ? VERDICTS[oppose(throws[0].roll, throws[1].roll)] : "");

/** @param {Die} die */
export function faceText({ kind, face, exploded }) {
  const isSigned = kind === "fate" || kind === "sign";
  return `${isSigned && face > 0 ? "+" : ""}${face}${exploded ? "!" : ""}`;
}

/** What a face alone does not say. @param {Die} die */
export function faceNotes({ kind, wild, dropped, rerolled, counted }) {
  const notes = { wild, sign: kind === "signing", dropped, rerolled, success: counted };
  return Object.entries(notes).flatMap(([note, holds]) => (holds ? [note] : []));
}

/** @param {Phrase[]} phrases */
const wordsOf = (phrases) => phrases.map((phrase) => (typeof phrase === "string" ? phrase : phrase.text)).join("");

/** One line to paste into a chat. @param {Logged} item */
export function chatLine(item) {
  const throws = item.throws.map((thrown) => {
    const { dice, total } = thrown.roll;
    const faces = dice.map((die) => [faceText(die), ...faceNotes(die)].join(" ")).join(", ");
    const line = `${thrown.label} ${formulaText(thrown)} ${faces && `[${faces}] = ${printNumber(total)}`}`.trim();
    return [line, outcomeOf(thrown.roll)].filter(Boolean).join(", ");
  });
  const dice = [...throws, verdictOf(item)].filter(Boolean).join("; ");
  const body = item.result ? `${item.result.map(wordsOf).join("; ")} (${dice})` : dice;
  return [item.title, body].filter(Boolean).join(": ").replace(/\s+/g, " ");
}
