// Starts a user's Python program, in a worker of its own.

import { JobError } from "../model/job-error.js";
import { ask, loaded, tied } from "../programs/runner.js";
import { startWorker } from "./runtime.js";

/** @type {(source: string, wheels: File[]) => import("../programs/runner.js").Starter} */
export const pythonProgram = (source, wheels) => async (signal) => {
  const worker = await startWorker("programs").catch(() => {
    throw new JobError({ code: "unloadable" });
  });
  tied(worker, signal);
  for (const wheel of wheels) {
    const { ending, errors } = await ask(worker, { wheel });
    const cause = errors.trim().split("\n").at(-1);
    if (ending !== "done")
      throw new JobError({ code: "wheel", values: { name: wheel.name, cause } });
  }
  return loaded(worker, { source });
};
