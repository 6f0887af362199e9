// Runs precompile.py in Pyodide, since bytecode must come from the Python that will read it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder, ...wheels] = process.argv.slice(2);
const pyodide = await loadPyodide();
wheels.forEach((wheel, at) => pyodide.FS.writeFile(`/tmp/${at}.whl`, readFileSync(wheel)));
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
mkdirSync(folder, { recursive: true });
for (const name of ["core.zip", "rest.zip"]) {
  writeFileSync(`${folder}/${name}`, pyodide.FS.readFile(`/tmp/${name}`));
}
