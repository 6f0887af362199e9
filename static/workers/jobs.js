// Runs the bridge's jobs in turn, a slice each, hearing messages in between.

/** @import { PyodideAPI } from "pyodide" */

const PROGRESS_MILLISECONDS = 100;

/** @param {PyodideAPI} pyodide */
export function serveJobs(pyodide) {
  const bridge = pyodide.pyimport("ceasefire._bridge");
  /** @type {Map<number, {reply?: string, reportedAt: number}>} */
  const ready = new Map();
  // Unlike a timer, a channel adds no delay; unlike a promise, it lets other messages in.
  const { port1, port2 } = new MessageChannel();
  let scheduled = false;

  function schedule() {
    if (!scheduled && ready.size) port2.postMessage(null);
    scheduled ||= ready.size > 0;
  }

  port1.onmessage = () => {
    scheduled = false;
    for (const [id, { reply, reportedAt }] of [...ready].slice(0, 1)) {
      const outcome = bridge.advance(id, reply);
      const [state, report] = outcome.toJs();
      outcome.destroy();
      const now = performance.now();
      const due = state !== "working" || now - reportedAt > PROGRESS_MILLISECONDS;
      if (due) postMessage({ id, state, report });
      ready.delete(id);
      if (state === "working" || state === "news") {
        ready.set(id, { reportedAt: due ? now : reportedAt });
      }
    }
    schedule();
  };

  /** @param {{id: number, name?: string, text?: string, attachment?: Uint8Array}} message */
  return ({ id, name, text, attachment }) => {
    if (text === undefined) {
      bridge.cancel(id);
      ready.delete(id);
    } else {
      if (name) bridge.start(id, name, text, attachment);
      ready.set(id, { reply: name ? undefined : text, reportedAt: performance.now() });
    }
    schedule();
  };
}
