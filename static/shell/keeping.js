// Keeps the address and the saved draft in step with the board, and the site available offline.

import { computed, effect } from "@preact/signals";
import { editor, notice, shelf, solver, startPlaying, withdraw } from "../app.js";
import { BUILD } from "../python/runtime.js";
import { SAMPLES } from "../model/examples.js";
import { LinkError, decodeLink, encodeLink, withMode } from "../model/link.js";
import { puzzleOf } from "../model/shelf.js";

/** @import { Notice } from "../app.js" */

const puzzle = computed(() => editor.version.value.puzzle);
const link = computed(() => encodeLink(puzzle.value));

/** The board that came from the address. It may be someone else's, so it is not stored. */
let visiting = "";
let failing = false;
let lastOrigin = editor.version.peek().origin;
let addressRetry = 0;
/** @type {Notice | null} */
let badLink = null;
/** @type {Notice} */
const NOT_SAVED = { words: (text) => text.boards.draftNotSaved, lasting: true };

export function keepBoard() {
  followAddress();
  const damaged = shelf.recall("current") && !puzzleOf({ link: shelf.recall("current") ?? "" });
  if (damaged || shelf.list().unreadable) {
    notice.value ??= { words: (text) => text.boards.unreadable, lasting: true };
  }
  onChange(puzzle, () => {
    withdraw(badLink);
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

/** Beyond some rate, browsers refuse to change the address: Safari throws, and Chrome says nothing. */
function showLink() {
  const wanted = `#${withMode(link.value, editor.playing.value)}`;
  clearTimeout(addressRetry);
  try {
    history.replaceState(null, "", wanted);
  } catch {
    // Noticed below.
  }
  if (location.hash !== wanted) addressRetry = window.setTimeout(showLink, 1000);
}

function store() {
  const { origin } = editor.version.value;
  const opened = origin === "opened";
  // The drawing that Clear or Random swept away keeps its draft; a run of such boards shares one.
  if (opened || (origin === "fresh" && lastOrigin !== "fresh")) shelf.closeDraft();
  lastOrigin = origin;
  if (opened && link.value === visiting) return;
  const saved = (opened || shelf.saveDraft(link.value)) && shelf.remember("current", link.value);
  if (saved) withdraw(NOT_SAVED);
  else if (!failing) notice.value = NOT_SAVED;
  failing = !saved;
}

/** Whether the address held a board. */
function followAddress() {
  try {
    const found = decodeLink(location.hash);
    if (!found) return false;
    withdraw(badLink);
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
    notice.value = badLink = {
      words: (text) => text.link[error.code](error.values),
      lasting: true,
    };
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
      label: /** @type {import("../app.js").Words} */ (text) => text.reload,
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
