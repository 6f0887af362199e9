// Runs a compiled program. Each input gets a new instance, and a folder of its own.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";
import { Transcript, closeDoors, giveUp, isStackOverflow } from "../../programs/worker/confines.js";
import { EndlessRecursion, canRecurseDeeply, withDeepStack } from "./deep-stack.js";

/** Makes an instance, and gives its memory and a way to start it.
 * @typedef {(imports: WebAssembly.Imports) => {memory: WebAssembly.Memory, start: () => unknown}} Launcher */

class Thrown extends Error {}

/** @type {(binary: Uint8Array<ArrayBuffer>) => Promise<Launcher>} */
async function withPlainStack(binary) {
  const module = await WebAssembly.compile(binary);
  return (imports) => {
    const { memory, _start } = /** @type {any} */ (
      new WebAssembly.Instance(module, imports).exports
    );
    return { memory, start: _start };
  };
}

/** What ended the run: an exit, a trap, or something of ours.
 * @type {(launch: Launcher, input: string, transcript: Transcript) => Promise<unknown>} */
async function execute(launch, input, { output, errors }) {
  const stdin = new File(new TextEncoder().encode(input), { readonly: true });
  const files = [
    new OpenFile(stdin),
    new ConsoleStdout((bytes) => output.write(bytes)),
    new ConsoleStdout((bytes) => errors.write(bytes)),
    new PreopenDirectory("/", new Map([["dev", new Directory([["stdin", stdin]])]])),
  ];
  const wasi = new WASI(["solution"], [], files, { debug: false });
  const thrown = () => {
    throw new Thrown();
  };
  try {
    const { memory, start } = launch({ wasi_snapshot_preview1: wasi.wasiImport, host: { thrown } });
    wasi.inst = { exports: { memory } };
    await start();
    return new WASIProcExit(0);
  } catch (error) {
    return error;
  }
}

/** @type {(end: unknown, transcript: Transcript, catches: boolean) => void} */
function report(end, transcript, catches) {
  // Where the library would throw, this build of it says so and aborts.
  const threw = end instanceof Thrown || transcript.errors.text.includes("-fno-exceptions mode");
  if (threw && catches) giveUp("exceptions");
  else if (end instanceof Thrown) transcript.end("crash", "Uncaught exception");
  else if (end instanceof WASIProcExit && !end.code) transcript.end("done");
  else if (end instanceof WASIProcExit) transcript.end("crash", `Exit status ${end.code}`);
  else if (end instanceof EndlessRecursion) transcript.end("crash", end.message);
  else if (isStackOverflow(end)) giveUp("stack");
  else if (end instanceof WebAssembly.RuntimeError) transcript.end("crash", `\n${end}`.trim());
  else giveUp(/memory/i.test(String(end)) ? "memory" : "system", String(end));
}

closeDoors();

self.onmessage = async ({ data: { binary, catches } }) => {
  let [launch, deep] = [await withPlainStack(binary), false];
  self.onmessage = async ({ data: { input } }) => {
    let transcript = new Transcript();
    let end = await execute(launch, input, transcript);
    // The deep stack makes calls slower, so it is only for programs that turn out to need it.
    if (isStackOverflow(end) && !deep && canRecurseDeeply) {
      [launch, deep, transcript] = [await withDeepStack(binary), true, new Transcript()];
      end = await execute(launch, input, transcript);
    }
    report(end, transcript, catches);
  };
  postMessage({ ending: "done" });
};

addEventListener("unhandledrejection", ({ reason }) => giveUp("system", String(reason)));
