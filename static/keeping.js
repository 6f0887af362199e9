// Keeps the address and the saved draft in step with the board, and the site available offline.

import { computed, effect } from "@preact/signals";
import { editor, notice, shelf, solver, startPlaying } from "./app.js";
import { BUILD } from "./solver/runtime.js";
import { SAMPLES } from "./state/examples.js";
import { LinkError, decodeLink, encodeLink, withMode } from "./state/link.js";
import { puzzleOf } from "./state/shelf.js";

const puzzle = computed(() => editor.version.value.puzzle);
const link = computed(() => encodeLink(puzzle.value));

/** The board that came from the address. It may be someone else's, so it is not stored. */
let visiting = "";
let failing = false;

export function keepBoard() {
  followAddress();
  const damaged = shelf.recall("current") && !puzzleOf({ link: shelf.recall("current") ?? "" });
  if (damaged || shelf.list().unreadable) {
    notice.value ??= { words: (text) => text.boards.unreadable, lasting: true };
  }
  onChange(puzzle, () => {
    showLink();
    store();
  });
  onChange(editor.playing, showLink);
  addEventListener("hashchange", () => followAddress() || showLink());
  addEventListener("storage", () => shelf.revision.value++);
}

/** @type {(watched: import("@preact/signals").ReadonlySignal, action: () => void) => void} */
function onChange(watched, action) {
  let started = false;
  watched.subscribe(() => started && action());
  started = true;
}

function showLink() {
  try {
    history.replaceState(null, "", `#${withMode(link.value, editor.playing.value)}`);
  } catch {
    setTimeout(showLink, 1000); // Safari limits how often the address may change.
  }
}

function store() {
  const { opened } = editor.version.value;
  if (opened) shelf.closeDraft();
  if (opened && link.value === visiting) return;
  const saved = (opened || shelf.saveDraft(link.value)) && shelf.remember("current", link.value);
  if (!saved && !failing)
    notice.value = { words: (text) => text.boards.draftNotSaved, lasting: true };
  failing = !saved;
}

/** Whether the address held a board. */
function followAddress() {
  try {
    const found = decodeLink(location.hash);
    if (!found) return false;
    const linked = found.puzzle ?? SAMPLES[found.piece][0];
    visiting = encodeLink(linked);
    // Only this tab's own board, as after a reload, carries on its draft.
    if (!shelf.isOwnDraft(visiting)) shelf.closeDraft();
    editor.open(linked);
    if (found.playing) startPlaying();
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
