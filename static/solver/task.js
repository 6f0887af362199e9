// One job at a time, with its state in signals for a panel to show.

import { batch, signal } from "@preact/signals";

/** @import { JobError, JobOptions, SolverClient } from "./client.js" */

/** @template Result @template [Update=never] */
export class Task {
  running = signal(false);
  progress = signal(0);
  updates = signal(/** @type {Update[]} */ ([]));
  /** Undefined until the job has ended well. */
  result = signal(/** @type {Result | undefined} */ (undefined));
  error = signal(/** @type {JobError | null} */ (null));

  #control = new AbortController();
  #solver;
  #name;

  /** @param {SolverClient} solver @param {string} name */
  constructor(solver, name) {
    this.#solver = solver;
    this.#name = name;
  }

  /** Replaces any run in progress. Settles only if this run ends well and is still wanted.
   * @type {(values: object, options?: JobOptions) => Promise<Result>} */
  start(values, options) {
    batch(() => {
      this.reset();
      this.running.value = true;
    });
    const { signal } = (this.#control = new AbortController());
    const job = this.#solver.run(this.#name, values, {
      onProgress: (fraction) => (this.progress.value = fraction),
      onUpdates: (updates) => (this.updates.value = this.updates.peek().concat(updates)),
      ...options,
      signal,
    });
    return new Promise((resolve) => {
      /** @type {(result: Result | undefined, error: JobError | null) => void} */
      const end = (result, error) => {
        if (signal.aborted) return;
        batch(() => {
          this.running.value = false;
          this.result.value = result;
          this.error.value = error;
        });
        if (result !== undefined) resolve(result);
      };
      job.then(
        (result) => end(result, null),
        (error) => end(undefined, error),
      );
    });
  }

  /** Keeps the updates so far. */
  stop() {
    this.#control.abort();
    this.running.value = false;
  }

  reset() {
    batch(() => {
      this.stop();
      this.progress.value = 0;
      this.updates.value = [];
      this.result.value = undefined;
      this.error.value = null;
    });
  }
}
