// The compiler's files. They are kept apart from the offline copy, so they outlive a release.

import { unpacked } from "../python/runtime.js";

/** @typedef {Record<string, {url: string, size: number}>} Parts */

const STALL_MILLISECONDS = 30_000;

/** Without one, as on a page that is not served securely, every visit asks and fetches again. */
async function openStore() {
  try {
    return await caches.open(`ceasefire-compiler ${new URL(".", location.href)}`);
  } catch {
    return null;
  }
}

/** @param {Parts} parts */
export async function isStored(parts) {
  const store = await openStore();
  const kept = await Promise.all(Object.values(parts).map(({ url }) => store?.match(url)));
  return kept.every(Boolean);
}

/** Each part unpacked, from the store or else from the site.
 * @type {(parts: Parts, onBytes: (bytes: number) => void, signal: AbortSignal) => Promise<Record<string, ArrayBuffer>>} */
export async function fetchParts(parts, onBytes, signal) {
  const store = await openStore();
  const wanted = Object.values(parts).map(({ url }) => new URL(url, location.href).href);
  for (const old of (await store?.keys()) ?? []) {
    if (!wanted.includes(old.url)) await store?.delete(old);
  }

  const downloads = new AbortController();
  const abort = () => downloads.abort();
  signal.throwIfAborted();
  signal.addEventListener("abort", abort);
  let watchdog = window.setTimeout(abort, STALL_MILLISECONDS);
  /** @param {number} bytes */
  const advance = (bytes) => {
    clearTimeout(watchdog);
    watchdog = window.setTimeout(abort, STALL_MILLISECONDS);
    if (!downloads.signal.aborted) onBytes(bytes);
  };

  /** @param {string} url */
  async function fetchPart(url) {
    const kept = await store?.match(url);
    const response = kept ?? (await fetch(url, { signal: downloads.signal }));
    const copy = kept ? null : response.clone();
    // Unpacking checks it, so what is cut short or damaged is never kept, nor kept any longer.
    const bytes = await unpacked(response, advance).catch(async (error) => {
      await store?.delete(url);
      throw error;
    });
    if (copy) await store?.put(url, copy).catch(() => {}); // A full disk only costs a download.
    return bytes;
  }

  try {
    const buffers = await Promise.all(wanted.map(fetchPart));
    return Object.fromEntries(Object.keys(parts).map((name, at) => [name, buffers[at]]));
  } finally {
    abort();
    clearTimeout(watchdog);
  }
}
