// Downloads the parts of Python, and starts workers from them.

/** @typedef {"worker" | "wasm" | "core" | "rest" | "micropip"} PartName */
/** What the build wrote into the page. The one-file page has no wheel beside it.
 * @type {{parts: Record<PartName, {url: string, size: number}>, wheel: string | null}} */
export const BUILD = JSON.parse(document.getElementById("build")?.textContent ?? "");

const STALL_MILLISECONDS = 30_000;

/** @type {Record<"jobs" | "programs", PartName[]>} */
const NEEDS = {
  jobs: ["worker", "wasm", "core"],
  programs: ["worker", "wasm", "core", "rest", "micropip"],
};

/** Resolves once Python is ready; rejects if it fails, or if nothing happens for too long.
 * @type {(role: keyof typeof NEEDS, onProgress?: (fraction: number) => void) => Promise<Worker>} */
export function startWorker(role, onProgress) {
  const total = NEEDS[role].reduce((sum, name) => sum + BUILD.parts[name].size, 0);
  return new Promise((resolve, reject) => {
    let [received, watchdog] = [0, 0];
    /** @type {Worker | undefined} */
    let worker;
    /** @param {unknown} reason */
    const fail = (reason) => {
      clearTimeout(watchdog);
      worker?.terminate();
      reject(reason);
    };
    /** @param {number} bytes */
    const advance = (bytes) => {
      received += bytes;
      onProgress?.(received / total);
      clearTimeout(watchdog);
      watchdog = window.setTimeout(fail, STALL_MILLISECONDS, new Error("Python did not start"));
    };
    advance(0);
    const [script, ...others] = NEEDS[role].map((name) => download(name, advance));
    const started = script.then(moduleUrl).then((url) => {
      const fresh = (worker = new Worker(url, { type: "module" }));
      fresh.onerror = fail;
      fresh.onmessage = ({ data }) => {
        if (!data.ready) return fail(new Error(data.failed));
        clearTimeout(watchdog);
        resolve(fresh);
      };
      return fresh;
    });
    Promise.all([started, Promise.all(others)])
      .then(([fresh, buffers]) => {
        const parts = Object.fromEntries(buffers.map((bytes, at) => [NEEDS[role][at + 1], bytes]));
        fresh.postMessage({ role, parts }, buffers);
      })
      .catch((error) => started.then(() => fail(error), fail));
  });
}

/** @type {(name: PartName, onBytes: (bytes: number) => void) => Promise<ArrayBuffer>} */
async function download(name, onBytes) {
  const response = await fetch(BUILD.parts[name].url);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const meter = new TransformStream({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

/** A worker from a data: URL starts from disk too, obeys the page's security policy, and has no
 * origin, so it cannot reach what the page has stored.
 * @type {(script: ArrayBuffer) => Promise<string>} */
function moduleUrl(script) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([script], { type: "text/javascript" }));
  });
}
