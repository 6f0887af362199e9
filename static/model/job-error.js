/** An error that the user should read. Python's own carry an English message. */
export class JobError extends Error {
  /** @param {import("../python/messages.js").ErrorReport} report */
  constructor({ code, values = {}, message = code }) {
    super(message);
    this.code = code;
    this.values = values;
  }
}
