// Downloads the parts of Python, and starts workers from them.

/** @typedef {"worker" | "wasm" | "core" | "rest" | "micropip"} PartName */
/** What the build wrote into the page. The one-file page has no wheel and no compiler beside it.
 * @type {{parts: Record<PartName, {url: string, size: number}>, wheel: string | null,
 *   compiler: import("../compiler/store.js").Parts | null}} */
export const BUILD = JSON.parse(document.getElementById("build")?.textContent ?? "");

const STALL_MILLISECONDS = 30_000;

/** @type {Record<"jobs" | "programs", PartName[]>} */
const NEEDS = { jobs: ["wasm", "core"], programs: ["wasm", "core", "rest", "micropip"] };

/** Resolves once Python is ready; rejects if it fails, or if nothing happens for too long.
 * @type {(role: keyof typeof NEEDS, onProgress?: (fraction: number) => void) => Promise<Worker>} */
export async function startWorker(role, onProgress) {
  const { url } = BUILD.parts.worker;
  const address =
    role === "programs" ? await withoutOrigin(await sound(await fetch(url)).arrayBuffer()) : url;
  const worker = new Worker(address, { type: "module" });
  const total = NEEDS[role].reduce((sum, name) => sum + BUILD.parts[name].size, 0);
  const downloads = new AbortController();
  let [received, watchdog] = [0, 0];
  try {
    await new Promise((resolve, reject) => {
      /** @param {number} bytes */
      const advance = (bytes) => {
        received += bytes;
        onProgress?.(received / total);
        clearTimeout(watchdog);
        watchdog = window.setTimeout(reject, STALL_MILLISECONDS, new Error("Python did not start"));
      };
      advance(0);
      worker.onerror = reject;
      worker.onmessage = ({ data }) =>
        data.ready ? resolve(null) : reject(new Error(data.failed));
      Promise.all(NEEDS[role].map((name) => download(name, advance, downloads.signal))).then(
        (buffers) => {
          const parts = Object.fromEntries(buffers.map((bytes, at) => [NEEDS[role][at], bytes]));
          worker.postMessage({ role, parts }, buffers);
        },
        reject,
      );
    });
    return worker;
  } catch (error) {
    downloads.abort();
    worker.terminate();
    throw error;
  } finally {
    clearTimeout(watchdog);
  }
}

/** @type {(name: PartName, onBytes: (bytes: number) => void, signal: AbortSignal) => Promise<ArrayBuffer>} */
const download = async (name, onBytes, signal) =>
  unpacked(await fetch(BUILD.parts[name].url, { signal }), onBytes);

/** The build packs large files itself, so that their size does not depend on the host.
 * @type {(response: Response, onBytes: (bytes: number) => void) => Promise<ArrayBuffer>} */
export async function unpacked(response, onBytes) {
  const meter = new TransformStream({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  // Unpacking here overlaps both the download and the worker's own start.
  return new Response(
    sound(response).body?.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}

/** @param {Response} response */
function sound(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** A worker from a data: URL has no origin, so it cannot reach what the page has stored, and it is
 * bound by the page's security policy. It is slower to start.
 * @type {(script: ArrayBuffer) => Promise<string>} */
export function withoutOrigin(script) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([script], { type: "text/javascript" }));
  });
}
