// Brings a copy up to the version on the host. It can stop at any point, and goes on from there the next time.
import { fetchChecked, hostAltersPages, liveIndex, liveVersions, MismatchError } from "./network.js";
import { pause } from "./scope.js";

/** @import {Copy, Index} from "./copy.js" */
/** @import {Status} from "../status.js" */
/** @typedef {{done: number, total: number}} Progress */

const AT_ONCE = 12;
const TRIES = 3; // in a row that store nothing
const RETRY_MS = 500;

/** @type {Map<string, {progress: Progress, stop: AbortController, finished: Promise<unknown>}>} by game */
const running = new Map();
/** @type {Map<string, Status["trouble"]>} by game */
const troubles = new Map();

/**
 * One change at a time, also between an old worker and its successor.
 * @param {Copy} copy
 * @param {() => Promise<unknown>} change
 */
export const exclusively = (copy, change) => navigator.locks.request(copy.cacheName, change);

/**
 * @param {Copy} copy
 * @returns {Promise<Status>}
 */
export async function statusOf(copy) {
  const progress = running.get(copy.game)?.progress; // first, or a save that ends meanwhile would look like none
  const trouble = troubles.get(copy.game);
  const saved = Boolean((await copy.state()).current);
  return (await copy.exists()) ? { wanted: true, saved, progress, trouble } : { wanted: false, saved: false };
}

/** @param {Copy} copy */
export function refresh(copy) {
  let job = running.get(copy.game);
  if (!job) {
    const progress = { done: 0, total: 0 };
    const stop = new AbortController();
    troubles.delete(copy.game);
    const finished = exclusively(copy, async () => (await copy.exists()) && persevere(copy, progress, stop.signal))
      .catch((error) => troubles.set(copy.game, troubleOf(error)))
      .finally(() => running.delete(copy.game));
    job = { progress, stop, finished };
    running.set(copy.game, job);
  }
  return job.finished;
}

/** @param {Copy} copy */
export async function discard(copy) {
  const job = running.get(copy.game);
  job?.stop.abort();
  await exclusively(copy, copy.remove);
  await job?.finished;
  troubles.delete(copy.game);
}

/** @param {unknown} error */
function troubleOf(error) {
  if (error instanceof MismatchError) return "changing";
  return error instanceof Error && error.name === "QuotaExceededError" ? "space" : "network";
}

/**
 * @param {Copy} copy
 * @param {Progress} progress
 * @param {AbortSignal} signal
 */
async function persevere(copy, progress, signal) {
  for (let fruitless = 1, furthest = 0; ; fruitless++) {
    try {
      return await saveLiveVersion(copy, progress, signal);
    } catch (error) {
      if (progress.done > furthest) [furthest, fruitless] = [progress.done, 0];
      if (signal.aborted || fruitless === TRIES || troubleOf(error) === "space") throw error;
      await pause(RETRY_MS * fruitless);
    }
  }
}

/**
 * @param {Copy} copy
 * @param {Progress} progress
 * @param {AbortSignal} signal
 */
async function saveLiveVersion(copy, progress, signal) {
  const index = await liveIndex(copy.game, signal);
  await copy.begin(index);
  await fetchMissing(copy, index, progress, signal);
  if ((await liveVersions(signal))[copy.game] !== index.version) throw new MismatchError("A deploy landed meanwhile");
  await copy.commit(index.version);
}

/**
 * @param {Copy} copy
 * @param {Index} index
 * @param {Progress} progress
 * @param {AbortSignal} signal
 */
async function fetchMissing(copy, { files }, progress, signal) {
  const held = (await copy.index((await copy.state()).current))?.files ?? {};
  const queue = Object.keys(files).filter((path) => held[path] !== files[path]);
  Object.assign(progress, { done: 0, total: queue.length });
  const pagesAltered = await hostAltersPages(files, signal);
  /** @type {unknown[]} */
  const failures = [];
  const work = async () => {
    for (let path = queue.pop(); path && !failures.length; path = queue.pop()) {
      signal.throwIfAborted();
      if (!(await copy.file(path, files[path]))) {
        const digest = pagesAltered && path.endsWith(".html") ? null : files[path];
        await copy.putFile(path, files[path], await fetchChecked(path, digest, signal));
      }
      progress.done++;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((error) => failures.push(error))));
  if (failures.length) throw failures[0];
}
