/** Unlike `subscribe`, it is not called for the present value.
 * @type {(watched: import("@preact/signals").ReadonlySignal, action: () => void) => void} */
export function onChange(watched, action) {
  let started = false;
  watched.subscribe(() => started && action());
  started = true;
}
