// Spreads a job over a few more workers. The job's driver, in Python, makes errands and reads their
// results; the page only carries them. Until a helper is ready, the solver runs the errands itself.

import { SolverClient } from "./client.js";
import { Task } from "./task.js";

/** @import { JobControl } from "./client.js" */
/** @import { Errands, Jobs } from "./messages.js" */
/** @typedef {{parcel: string, result?: string, onDone: () => void}} Errand */

/** The jobs that take `helpers`. @type {(keyof Jobs)[]} */
export const SPREAD_JOBS = ["survey", "what_if", "design"];

const MOST_HELPERS = 4;
const GIGABYTES_EACH = 2;
/** A shorter job would be over before a helper had started. */
const HIRE_MILLISECONDS = 500;
const IDLE_MILLISECONDS = 20_000;
/** A job is answered this often, even with nothing, so that it can mind its own time limit. */
const REPLY_MILLISECONDS = 250;

/** One core is left for editing, and a lone helper would be no faster than the solver. Only Chromium
 * tells its memory; elsewhere a touch screen is taken to have little.
 * @param {{hardwareConcurrency?: number, deviceMemory?: number, maxTouchPoints?: number}} device */
export function helpersFor({ hardwareConcurrency = 1, deviceMemory, maxTouchPoints }) {
  const gigabytes = deviceMemory ?? (maxTouchPoints ? 2 : 4);
  const room = Math.min(MOST_HELPERS, hardwareConcurrency - 1, gigabytes / GIGABYTES_EACH);
  return room < 2 ? 0 : Math.floor(room);
}

/** The helpers, which all tasks share. Each worker runs one errand at a time. */
export class Crew {
  /** Null until they are hired. @type {SolverClient[] | null} */
  #helpers = null;
  /** @type {Set<Errand>} */
  #waiting = new Set();
  /** @type {Map<SolverClient, {errand: Errand, job: JobControl}>} */
  #running = new Map();
  /** The tasks that are running. @type {Set<object>} */
  #users = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #startWorker;

  /** @param {SolverClient} solver @param {typeof import("./runtime.js").startWorker} startWorker
   * @param {number} size */
  constructor(solver, startWorker, size) {
    this.solver = solver;
    this.size = size;
    this.#startWorker = startWorker;
  }

  /** Helpers are hired once work has gone on for a moment, and let go a while after it ends.
   * @param {object} task @param {boolean} running */
  note(task, running) {
    const wasBusy = this.#users.size > 0;
    this.#users[running ? "add" : "delete"](task);
    if (wasBusy === this.#users.size > 0 || !this.size) return;
    clearTimeout(this.#timer);
    this.#timer = running
      ? setTimeout(() => this.#hire(), HIRE_MILLISECONDS)
      : setTimeout(() => this.#dismiss(), IDLE_MILLISECONDS);
  }

  /** @param {Errand[]} errands */
  take(errands) {
    const begun = [...this.#running.values()].map(({ errand }) => errand);
    for (const errand of errands) if (!begun.includes(errand)) this.#waiting.add(errand);
    this.#dispatch();
  }

  /** @param {Errand[]} errands */
  drop(errands) {
    for (const errand of errands) this.#waiting.delete(errand);
    for (const [worker, { errand, job }] of this.#running) {
      if (!errands.includes(errand)) continue;
      job.cancel();
      this.#running.delete(worker);
    }
    this.#dispatch();
  }

  #hire() {
    const helper = () => new SolverClient(this.#startWorker);
    this.#helpers ??= Array.from({ length: this.size }, helper);
  }

  #dismiss() {
    for (const helper of this.#helpers ?? []) helper.close();
    this.#helpers = null;
  }

  #dispatch() {
    const ready = this.#helpers?.filter((helper) => helper.status.peek() === "ready");
    for (const worker of ready?.length ? ready : [this.solver]) {
      const [errand] = this.#waiting;
      if (errand && !this.#running.has(worker)) this.#run(worker, errand);
    }
  }

  /** @param {SolverClient} worker @param {Errand} errand */
  #run(worker, errand) {
    /** @param {import("./client.js").End} end */
    const onEnd = ({ result }) => {
      this.#running.delete(worker);
      errand.result = result;
      if (result !== undefined) errand.onDone();
      else if (worker !== this.solver) {
        // It crashed, most likely for want of memory, so it is not replaced.
        worker.close();
        this.#helpers &&= this.#helpers.filter((helper) => helper !== worker);
        this.#waiting = new Set([errand, ...this.#waiting]);
      } else return; // The job that wanted this ran on the same worker, and has failed with it.
      this.#dispatch();
    };
    this.#waiting.delete(errand);
    const job = worker.run("errand", { parcel: errand.parcel }, { onEnd });
    this.#running.set(worker, { errand, job });
  }
}

/** While it rests, its errands are dropped, to be begun again.
 * @template {keyof Jobs} Name @extends {Task<Name>} */
export class SpreadTask extends Task {
  /** By their numbers. @type {Map<number, Errand>} */
  #errands = new Map();
  #wake = () => {};
  #crew;

  /** @param {Crew} crew @param {Name} name */
  constructor(crew, name) {
    super(crew.solver, name);
    this.#crew = crew;
    this.running.subscribe((running) => {
      crew.note(this, running);
      if (!running) crew.drop([...this.#errands.values()]);
    });
  }

  /** @override @type {Task<Name>["start"]} */
  start(values, options) {
    const onQuestion = /** @type {any} */ (this.#carry);
    return super.start({ ...values, helpers: this.#crew.size }, { ...options, onQuestion });
  }

  /** @override */
  reset() {
    this.#crew.drop([...this.#errands.values()]);
    this.#errands = new Map();
    super.reset();
  }

  /** @param {Errands} question */
  #carry = async ({ fresh, awaited }) => {
    const errands = this.#errands;
    for (const number of errands.keys()) if (number < awaited) errands.delete(number);
    for (const [number, parcel] of fresh) {
      if (!errands.has(number)) errands.set(number, { parcel, onDone: () => this.#wake() });
    }
    this.#crew.take([...errands.values()].filter(({ result }) => result === undefined));
    if (errands.get(awaited)?.result === undefined) {
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        setTimeout(resolve, REPLY_MILLISECONDS);
      });
    }
    const results = [...errands.values()].map(({ result }) => result);
    return results.slice(0, [...results, undefined].indexOf(undefined));
  };
}
