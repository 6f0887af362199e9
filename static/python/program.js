// A user's program, run in a worker of its own that is thrown away whenever it misbehaves.

import { JobError } from "./client.js";
import { startWorker } from "./runtime.js";

/** @typedef {{ending: "done" | "crash" | "timeout" | "flood", output: string, errors: string}} Run */

const INSTALL_SECONDS = 60;

export class Program {
  /** @type {Worker | null} */
  #worker = null;
  #closed = false;
  #source;
  #wheels;
  #seconds;

  /** @param {string} source @param {File[]} wheels @param {number} seconds */
  constructor(source, wheels, seconds) {
    this.#source = source;
    this.#wheels = wheels;
    this.#seconds = seconds;
  }

  /** @type {(input: string) => Promise<Run>} */
  async run(input) {
    const worker = this.#worker ?? (await this.#start());
    const run = await ask(worker, { source: this.#source, input }, this.#seconds);
    if (run.ending !== "done" && !run.reusable) this.#discard();
    return { ending: run.ending, output: run.output, errors: run.errors };
  }

  close() {
    this.#closed = true;
    this.#discard();
  }

  async #start() {
    const worker = await startWorker("programs").catch(() => {
      throw new JobError({ code: "unloadable" });
    });
    this.#worker = worker;
    if (this.#closed) this.#discard();
    for (const wheel of this.#wheels) {
      const { ending, errors } = await ask(worker, { wheel }, INSTALL_SECONDS);
      const cause = errors.trim().split("\n").at(-1);
      if (ending !== "done")
        throw new JobError({ code: "wheel", values: { name: wheel.name, cause } });
    }
    return worker;
  }

  #discard() {
    this.#worker?.terminate();
    this.#worker = null;
  }
}

/** The program can post messages too, so nothing in a reply is trusted.
 * @type {(worker: Worker, message: object, seconds: number) => Promise<Run & {reusable: boolean}>} */
function ask(worker, message, seconds) {
  return new Promise((resolve) => {
    /** @type {(ending: Run["ending"], reply?: any) => void} */
    const end = (ending, reply) => {
      clearTimeout(timer);
      const [output, errors] = [String(reply?.output ?? ""), String(reply?.errors ?? "")];
      resolve({ ending, output, errors, reusable: reply?.reusable === true });
    };
    const timer = setTimeout(end, seconds * 1000, "timeout");
    worker.onmessage = ({ data }) =>
      end(["done", "flood"].includes(data?.ending) ? data.ending : "crash", data);
    worker.onerror = (event) => {
      event.preventDefault();
      end("crash", { errors: event.message });
    };
    worker.postMessage(message);
  });
}
