// The page's one set of state objects, joined together.

import { computed, signal } from "@preact/signals";
import { Answers } from "./python/answer.js";
import { SolverClient } from "./python/client.js";
import { startWorker } from "./python/runtime.js";
import { Editor } from "./model/editor.js";
import { SAMPLES } from "./model/examples.js";
import { Gestures } from "./model/gestures.js";
import { Shelf, puzzleOf } from "./model/shelf.js";
import { Viewport } from "./model/viewport.js";

/** @import { Catalogue } from "./text/language.js" */
/** @typedef {(text: Catalogue) => string} Words Worded when shown, so a change of language reaches it. */
/** `selectable` is text for the user to copy by hand.
 * @typedef {{words: Words, action?: {label: Words, run: () => void}, selectable?: string,
 *   lasting?: boolean}} Notice */
/** @typedef {{puzzle: import("./model/board.js").Puzzle, pieces: number[][], caption: string}} Figure */

export const solver = new SolverClient(startWorker);
export const shelf = new Shelf(
  () => localStorage,
  () => sessionStorage,
);

export const editor = new Editor(
  puzzleOf({ link: shelf.recall("current") ?? "" }) ?? SAMPLES.queen[0],
  /** @returns {number[][]} */
  () => panelPieces.value ?? shownPieces.value ?? [],
);
export const viewport = new Viewport(editor.puzzle);
export const gestures = new Gestures(editor, viewport);
export const answers = new Answers(solver, editor);

export const panel = signal(/** @type {"explore" | "why" | "judge" | "design" | null} */ (null));
export const dialog = signal(
  /** @type {"examples" | "boards" | "share" | "export" | "help" | "count" | null} */ (null),
);
/** What the open panel adds to the board. It is dropped as soon as the board changes. */
export const overlay = signal(/** @type {import("./draw/scene.js").Scene | null} */ (null));
export const notice = signal(/** @type {Notice | null} */ (null));
/** A sentence about one particular board, shown in place of the rules. */
export const caption = signal(/** @type {{puzzle: object, words: Words} | null} */ (null));
/** Pages of figures to print in place of the board. */
export const printout = signal(
  /** @type {{title: string, lead?: string, figures: Figure[]}[] | null} */ (null),
);

/** The pieces on the board, apart from what a panel may put in their place. */
export const shownPieces = computed(() =>
  editor.playing.value ? editor.version.value.placed : answers.current.value.placement,
);

/** What the open panel draws in place of those, if anything. */
export const panelPieces = computed(() =>
  overlay.value?.puzzle === editor.puzzle.value ? overlay.value.pieces : undefined,
);

/** Take a notice down now that its cause is gone. @param {Notice | null} stale */
export function withdraw(stale) {
  if (notice.peek() === stale) notice.value = null;
}

/** @param {typeof panel.value} name */
export function openPanel(name) {
  panel.value = name;
  editor.playing.value = false;
}

export function startPlaying() {
  panel.value = "why";
  editor.playing.value = true;
}
