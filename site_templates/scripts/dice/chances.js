// Asks the worker for odds.
/** @import {Formula} from "./engine/types.js" */
/** @import {Summary} from "./odds-worker.js" */
import { printNumber } from "./engine/print.js";

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let asked = 0;

/**
 * @param {Formula} formula @param {Formula} [against]
 * @returns {Promise<Summary | string>} the odds, or why there are none: "" when a later question took this one's turn
 */
export function countOdds(formula, against) {
  const turn = ++asked;
  const answer = queue.then(() => (turn === asked ? ask({ formula, against }) : ""));
  queue = answer;
  return answer;
}

/** @param {object} question @returns {Promise<Summary | string>} */
function ask(question) {
  return new Promise((resolve) => {
    worker ??= new Worker(new URL("odds-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => {
      worker = undefined;
      resolve("The odds could not be loaded. You can still roll.");
    };
    worker.postMessage(question);
  });
}

/** Dice that explode have no true end. @param {Summary} summary */
export const rangeText = ({ min, max, cutOff }) =>
  `${printNumber(min)} to ${printNumber(max)}${cutOff === null ? "" : "+"}`;

/** @param {Summary} summary */
export const meanText = ({ mean }) => printNumber(Math.round(mean * 100) / 100);
