// Runs the bridge's jobs in turn, a slice each, hearing messages in between.

/** @import { PyodideAPI } from "pyodide" */

const PROGRESS_MILLISECONDS = 100;

/** @typedef {{waiting: "asking" | "paused" | null, pausing: boolean, reply?: string, reportedAt: number}} Turn */
/** @typedef {{id: number, order: "start" | "reply" | "pause" | "resume" | "cancel", name?: string,
 *   text?: string, attachment?: Uint8Array}} Message */

/** @param {PyodideAPI} pyodide */
export function serveJobs(pyodide) {
  const bridge = pyodide.pyimport("ceasefire._web.bridge").Bridge();
  /** In the order of their turns. @type {Map<number, Turn>} */
  const jobs = new Map();
  const next = () => [...jobs].find(([, job]) => !job.waiting);
  // Unlike a timer, a channel adds no delay; unlike a promise, it lets other messages in.
  const { port1, port2 } = new MessageChannel();
  let scheduled = false;

  function schedule() {
    if (scheduled || !next()) return;
    scheduled = true;
    port2.postMessage(null);
  }

  /** @param {number} id @param {Turn} job */
  function advance(id, { reply, pausing, reportedAt }) {
    const outcome = bridge.advance(id, reply, pausing);
    const [state, report] = outcome.toJs();
    outcome.destroy();
    const now = performance.now();
    const due = state !== "working" || now - reportedAt > PROGRESS_MILLISECONDS;
    if (due) postMessage({ id, state, report });
    jobs.delete(id);
    if (state === "ended") return;
    const waiting = state === "asking" || state === "paused" ? state : null;
    jobs.set(id, { waiting, pausing, reportedAt: due ? now : reportedAt });
  }

  port1.onmessage = () => {
    scheduled = false;
    const turn = next();
    if (turn) advance(...turn);
    schedule();
  };

  /** An order may cross with its job's last report, and is then ignored. @param {Message} message */
  return ({ id, order, name, text, attachment }) => {
    const job = jobs.get(id);
    if (order === "start") {
      bridge.start(id, name, text, attachment);
      jobs.set(id, { waiting: null, pausing: false, reportedAt: performance.now() });
    } else if (order === "cancel") {
      bridge.cancel(id);
      jobs.delete(id);
    } else if (job && order === "reply") {
      Object.assign(job, { waiting: null, reply: text });
    } else if (job) {
      job.pausing = order === "pause";
      if (!job.pausing && job.waiting === "paused") job.waiting = null;
    }
    schedule();
  };
}
