// Asking Python for a new puzzle.

import { editor, solver } from "../../app.js";
import { positionFromRows } from "../../model/board.js";
import { Task } from "../../python/task.js";

/** @import { Jobs } from "../../python/messages.js" */
/** @typedef {Jobs["new_puzzle"]["values"]} Wish */
/** @typedef {Wish["grade"]} Grade */

const FRESH_SEEDS = 1_000_000;

export const dealing = new Task(solver, "new_puzzle");

/** @param {Omit<Wish, "seed">} wish @param {number} [seed] */
export async function deal(wish, seed = Math.floor(Math.random() * FRESH_SEEDS)) {
  const { rows, regions } = await dealing.start({ ...wish, seed });
  present({ ...positionFromRows(wish.piece, rows), regions });
}

/** @param {import("../../model/board.js").Position} puzzle */
export function present(puzzle) {
  editor.play(puzzle);
  scrollTo({ top: 0 }); // On a phone, the form is far below the board.
}
