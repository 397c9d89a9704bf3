// Fetches what the build wrote for the offline copy: see render/offline.py.
import { fileUrl } from "./scope.js";

/** @typedef {Record<string, string>} Versions by game */

const SILENCE_MS = 15_000;

/** The host's files are not those of one build: a deploy is under way. */
export class MismatchError extends Error {}

/**
 * Fetches a whole file. It gives up on a connection that has gone silent, but not on a slow one.
 * @param {string} path
 * @param {AbortSignal} [signal]
 */
async function fetchFile(path, signal) {
  const silence = new AbortController();
  let timer = 0;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MS);
  };
  try {
    keepWaiting();
    const url = fileUrl(path.replace(/(^|\/)index\.html$/, "$1")); // some hosts redirect the longer address
    const response = await fetch(url, {
      cache: "no-store",
      signal: AbortSignal.any([silence.signal, signal ?? []].flat()),
    });
    if (response.status === 404) throw new MismatchError(`${path} is missing`);
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    const chunks = [];
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      chunks.push(part.value);
      keepWaiting();
    }
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    return { bytes: await new Blob(chunks).arrayBuffer(), headers };
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(path: string, signal?: AbortSignal) => Promise<any>} */
const fetchJson = async (path, signal) => new Response((await fetchFile(path, signal)).bytes).json();

/** @type {(signal?: AbortSignal) => Promise<Versions>} */
export const liveVersions = (signal) => fetchJson("assets/offline/versions.json", signal);

/** @type {(game: string, signal: AbortSignal) => Promise<import("./copy.js").Index>} */
export const liveIndex = (game, signal) => fetchJson(`${game}/offline.json`, signal);

/**
 * As `digest` in render/writer.py.
 * @param {ArrayBuffer} bytes
 */
async function digestOf(bytes) {
  const hash = new DataView(await crypto.subtle.digest("SHA-1", bytes));
  return hash.getBigUint64(0).toString(16).padStart(16, "0");
}

/**
 * Some hosts add a script to every page, as `rulebinder serve` does, and no page of theirs matches its digest.
 * A page that is the same in every build shows whether this is one.
 * @param {Record<string, string>} digests
 * @param {AbortSignal} signal
 */
export async function hostAltersPages(digests, signal) {
  const path = "assets/offline/sample.html";
  return (await digestOf((await fetchFile(path, signal)).bytes)) !== digests[path];
}

/**
 * @param {string} path
 * @param {string | null} digest what it must match
 * @param {AbortSignal} signal
 */
export async function fetchChecked(path, digest, signal) {
  const { bytes, headers } = await fetchFile(path, signal);
  if (digest && (await digestOf(bytes)) !== digest) throw new MismatchError(`${path} has changed`);
  return new Response(bytes, { headers });
}
