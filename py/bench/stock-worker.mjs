// Pyodide as it ships. Its boot is the yardstick for ours; afterwards it times the solvers.
import { loadPyodide } from "../pyodide/pyodide.mjs";

const pyodide = await loadPyodide();
self.onmessage = async ({ data: { wheel, source, records } }) => {
  pyodide.unpackArchive(await (await fetch(wheel)).arrayBuffer(), "wheel");
  pyodide.globals.set("records", records);
  pyodide.runPython(source);
  const results = pyodide.runPython(
    "import json; json.dumps([timed(ceasefire_solver, each) for each in json.loads(records)])",
  );
  postMessage({ results, heap: pyodide._module.HEAPU8.length });
};
postMessage("booted");
