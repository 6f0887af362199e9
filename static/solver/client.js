// The page's end of the solver worker: jobs, cancelling, and recovery from a crash.

import { signal } from "@preact/signals";
import { startWorker } from "./runtime.js";

/** @typedef {object} JobOptions
 * @property {AbortSignal} [signal] Once it fires, nothing more is heard from the job.
 * @property {Uint8Array} [attachment]
 * @property {(updates: any[]) => void} [onUpdates]
 * @property {(fraction: number) => void} [onProgress]
 * @property {(question: any) => Promise<unknown>} [onQuestion] */
/** @typedef {JobOptions & {message: object, asking?: boolean,
 *   resolve: (result: any) => void, reject: (error: unknown) => void}} Job */

const SILENT_SECONDS = 60;
/** Crashing again this soon suggests that it will keep crashing, so the user decides. */
const RELAPSE_MILLISECONDS = 20_000;

/** An error that the user should read. Python's own carry an English message. */
export class JobError extends Error {
  /** @param {{code: string, values?: Record<string, any>, message?: string}} report */
  constructor({ code, values = {}, message = code }) {
    super(message);
    this.code = code;
    this.values = values;
  }
}

export class SolverClient {
  status = signal(/** @type {"loading" | "ready" | "unloadable" | "crashed"} */ ("loading"));
  downloaded = signal(0);
  /** Goes up when a crashed worker is replaced, which forgets all its work. */
  restarts = signal(0);

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Job>} */
  #jobs = new Map();
  #lastId = 0;
  #silentSeconds = 0;
  #crashedAt = -Infinity;

  constructor() {
    this.start();
    // Counting ticks, not reading the clock, keeps a laptop's sleep from looking like a crash.
    setInterval(() => {
      const busy = this.#worker && [...this.#jobs.values()].some((job) => !job.asking);
      this.#silentSeconds = busy ? this.#silentSeconds + 1 : 0;
      if (this.#silentSeconds > SILENT_SECONDS) this.#recover();
    }, 1000);
  }

  async start() {
    this.status.value = "loading";
    try {
      const worker = await startWorker("jobs", (fraction) => (this.downloaded.value = fraction));
      worker.onmessage = ({ data }) => (data.failed ? this.#recover() : this.#hear(data));
      worker.onerror = (event) => {
        event.preventDefault();
        this.#recover();
      };
      this.#worker = worker;
      for (const job of this.#jobs.values()) worker.postMessage(job.message);
      this.status.value = "ready";
    } catch {
      this.status.value = "unloadable";
    }
  }

  /** Run one of the jobs in py/ceasefire/_bridge. A cancelled job never settles.
   * @type {(name: string, values: object, options?: JobOptions) => Promise<any>} */
  run(name, values, options = {}) {
    return new Promise((resolve, reject) => {
      if (options.signal?.aborted) return;
      const id = ++this.#lastId;
      const message = { id, name, text: JSON.stringify(values), attachment: options.attachment };
      this.#jobs.set(id, { ...options, message, resolve, reject });
      this.#worker?.postMessage(message);
      options.signal?.addEventListener("abort", () => this.#cancel(id));
    });
  }

  /** @param {number} id */
  #cancel(id) {
    if (this.#jobs.delete(id)) this.#worker?.postMessage({ id });
  }

  /** @param {{id: number, state: string, report: string}} message */
  async #hear({ id, state, report }) {
    this.#silentSeconds = 0;
    const job = this.#jobs.get(id);
    if (!job) return;
    const { updates, progress, question, result, error } = JSON.parse(report);
    if (updates.length) job.onUpdates?.(updates);
    if (progress !== undefined) job.onProgress?.(progress);
    if (state === "ended" && this.#jobs.delete(id)) {
      if (error) job.reject(new JobError(error));
      else job.resolve(result);
    } else if (state === "asking") {
      job.asking = true;
      try {
        const text = JSON.stringify(await job.onQuestion?.(question));
        job.asking = false;
        if (this.#jobs.has(id)) this.#worker?.postMessage({ id, text });
      } catch (failure) {
        if (this.#jobs.has(id)) job.reject(failure);
        this.#cancel(id);
      }
    }
  }

  #recover() {
    this.#worker?.terminate();
    this.#worker = null;
    for (const job of this.#jobs.values()) job.reject(new JobError({ code: "crashed" }));
    this.#jobs.clear();
    const relapse = performance.now() - this.#crashedAt < RELAPSE_MILLISECONDS;
    this.#crashedAt = performance.now();
    if (relapse) this.status.value = "crashed";
    else this.start();
    this.restarts.value++;
  }
}
