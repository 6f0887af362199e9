// Runs a user's program. This worker comes from a data: URL, so it has no origin and no storage.

/** @import { PyodideAPI } from "pyodide" */

const MOST_OUTPUT_BYTES = 1 << 20;
const MOST_ERROR_BYTES = 16 << 20;
const QUOTED_ERROR_LENGTH = 2000;

/** Taken away as well, for browsers that give such workers their creator's origin. */
const DOORS = (
  "caches indexedDB storage storageBuckets locks serviceWorker cookieStore BroadcastChannel " +
  "Worker SharedWorker XMLHttpRequest WebSocket EventSource WebTransport " +
  "webkitRequestFileSystem webkitRequestFileSystemSync " +
  "webkitResolveLocalFileSystemURL webkitResolveLocalFileSystemSyncURL"
).split(" ");

function closeDoors() {
  for (const start of [self, navigator]) {
    for (let owner = start; owner; owner = Object.getPrototypeOf(owner)) {
      for (const door of DOORS) Reflect.deleteProperty(owner, door);
    }
  }
  Reflect.deleteProperty(Object.getPrototypeOf(Object.getPrototypeOf(self)), "fetch");
}

/** @param {number} limit */
function collector(limit) {
  const decoder = new TextDecoder();
  return {
    text: "",
    /** @param {Uint8Array} bytes */
    write(bytes) {
      if (this.text.length <= limit) {
        this.text += decoder.decode(bytes, { stream: true });
        if (this.text.length > limit) postMessage({ ending: "flood", output: "", errors: "" });
      }
      return bytes.length;
    },
  };
}

/** @param {PyodideAPI} pyodide */
export function servePrograms(pyodide) {
  closeDoors();
  const sandbox = pyodide.pyimport("ceasefire._web.sandbox");

  /** @param {File} wheel */
  async function install(wheel) {
    const path = `/tmp/${wheel.name}`;
    pyodide.FS.writeFile(path, new Uint8Array(await wheel.arrayBuffer()));
    await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
  }

  /** @param {{wheel?: File, source: string, input: string}} message */
  return async ({ wheel, source, input }) => {
    const [output, errors] = [collector(MOST_OUTPUT_BYTES), collector(MOST_ERROR_BYTES)];
    pyodide.setStdout(output);
    pyodide.setStderr(errors);
    let failure;
    let reusable = true;
    try {
      failure = wheel ? await install(wheel) : sandbox.run(source, input);
    } catch (error) {
      failure = String(error);
      reusable = false; // Python itself may have died.
    }
    postMessage({
      ending: failure ? "crash" : "done",
      reusable,
      output: output.text,
      errors: (errors.text + (failure ?? "")).slice(-QUOTED_ERROR_LENGTH),
    });
  };
}
