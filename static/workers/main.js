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
  // Pyodide would only log a module that cannot be instantiated, and then wait for ever.
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiateStreaming = (_, imports) =>
    instantiate(/** @type {ArrayBuffer} */ (parts.wasm), imports).catch((error) => {
      reportFailure(error);
      throw error;
    });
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
  const handle = role === "programs" ? servePrograms(pyodide, parts) : serveJobs(pyodide);
  self.onmessage = async ({ data }) => handle(data);
  postMessage({ ready: true });
};
