// The worker's entry: it starts Python from the bytes it is sent, then takes up one of two roles.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { serveJobs } from "./jobs.js";
import { servePrograms } from "./programs.js";

/** Never requested: `fetch` is replaced below. It keeps Pyodide from thinking of its CDN. */
const BASE = "https://runtime.invalid/";

/** @param {unknown} error */
const reportFailure = (error) => postMessage({ failed: String(error) });
addEventListener("unhandledrejection", (event) => reportFailure(event.reason));

self.onmessage = async ({ data: { role, parts } }) => {
  self.onmessage = null;
  const compiled = WebAssembly.compile(parts.wasm);
  // Left to itself, Pyodide only logs a module that cannot start, and then waits for ever.
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      reportFailure(error);
      throw error;
    }
  };
  self.fetch = async (url) => {
    if (!String(url).startsWith(BASE)) throw new TypeError("There is no network here.");
    return new Response(String(url).endsWith("core.zip") ? parts.core : null);
  };
  const pyodide = await loadPyodide({
    indexURL: BASE,
    packageBaseUrl: BASE,
    stdLibURL: `${BASE}core.zip`,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
  });
  for (const name of ["rest", "micropip"].filter((extra) => extra in parts)) {
    pyodide.FS.writeFile(`/lib/${name}.zip`, new Uint8Array(parts[name]));
    pyodide.pyimport("sys").path.append(`/lib/${name}.zip`);
  }
  const handle = role === "programs" ? servePrograms(pyodide) : serveJobs(pyodide);
  self.onmessage = async ({ data }) => handle(data);
  postMessage({ ready: true });
};
