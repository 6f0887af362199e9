// Keeps the address and the saved draft in step with the board, and the site available offline.

import { computed, effect, untracked } from "@preact/signals";
import { editor, notice, shelf, solver, startPlaying } from "./app.js";
import { BUILD } from "./solver/runtime.js";
import { SAMPLES } from "./state/examples.js";
import { LinkError, decodeLink, encodeLink } from "./state/link.js";

export function keepBoard() {
  const puzzle = computed(() => editor.version.value.puzzle);
  const link = computed(() => encodeLink(puzzle.value));
  const showLink = () => {
    try {
      history.replaceState(null, "", `#${link.value}${editor.playing.value ? "&mode=play" : ""}`);
    } catch {
      setTimeout(showLink, 1000); // Safari limits how often the address may change.
    }
  };
  followAddress();
  if (shelf.list().unreadable)
    notice.value ??= { words: (text) => text.boards.unreadable, lasting: true };
  let [seen, wasPlaying, failing] = [puzzle.value, editor.playing.value, false];
  effect(() => {
    const [now, playing] = [puzzle.value, editor.playing.value];
    untracked(() => {
      if (now !== seen || playing !== wasPlaying) showLink();
      if (now !== seen && editor.version.value.opened) shelf.closeDraft();
      else if (now !== seen) {
        const failed = !shelf.saveDraft(link.value);
        if (failed && !failing)
          notice.value = { words: (text) => text.boards.draftNotSaved, lasting: true };
        failing = failed;
      }
      [seen, wasPlaying] = [now, playing];
    });
  });
  addEventListener("hashchange", () => followAddress() || showLink());
  addEventListener("storage", () => shelf.revision.value++);
}

/** Whether the address held a board. */
function followAddress() {
  try {
    const link = decodeLink(location.hash);
    if (!link) return false;
    const puzzle = link.puzzle ?? SAMPLES[link.piece][0];
    // Only this tab's own board, as after a reload, carries on its draft.
    if (!shelf.isOwnDraft(encodeLink(puzzle))) shelf.closeDraft();
    editor.open(puzzle);
    if (link.playing) startPlaying();
    else editor.playing.value = false;
    return true;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notice.value = { words: (text) => text.link[error.code](error.values), lasting: true };
    return false;
  }
}

/** Waits for Python, so that the first answer has the connection to itself. */
export function keepOffline() {
  const workers = BUILD.wheel ? navigator.serviceWorker : undefined;
  if (!workers) return;
  let replacing = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    const action = {
      label: /** @type {import("./app.js").Words} */ (text) => text.reload,
      run: () => location.reload(),
    };
    if (replacing) notice.value = { words: (text) => text.updated, action, lasting: true };
    replacing = true;
  });
  effect(() => {
    if (solver.status.value !== "ready") return;
    // Without it the page still works; it only needs a connection.
    workers
      .register("offline.js")
      .then((registration) => registration.update())
      .catch(() => {});
  });
}
