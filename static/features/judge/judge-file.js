// One text, read in one way, with its answers. Python does the reading.

import { computed, signal } from "@preact/signals";
import { editor, solver } from "../../app.js";
import { positionFromRows } from "../../model/board.js";
import { problemOf } from "../../model/problems.js";
import { Task } from "../../python/task.js";
import { boardPiece, judgeNamed } from "./problem.js";

/** @import { Overrides } from "../../python/messages.js" */

/** Python keeps its reading of a file under an id, so no two files may have the same. */
let lastId = Date.now();

export class JudgeFile {
  judging = new Task(solver, "judge");
  reading = computed(() => this.judging.updates.value[0]?.reading);
  /** How many cases have their answers: every update after the first is one. */
  answered = computed(() => Math.max(0, this.judging.updates.value.length - 1));
  isAnswered = computed(() => this.judging.state.value === "done");
  /** The number of the case that is on the board, or 0. */
  shown = computed(() =>
    this.#opened.value?.position === editor.position.value ? this.#opened.value.number : 0,
  );
  /** A bare board takes the piece that was in use, unless it shows its own. */
  piece = computed(() => {
    const reading = this.reading.value;
    if (reading?.is_judge_file) return judgeNamed(reading.problem).piece;
    return reading?.piece ?? this.#pieceInUse;
  });
  /** Null for a bare board whose piece no judge asks about. */
  problem = computed(() => {
    const reading = this.reading.value;
    const isAsked = reading && (reading.is_judge_file || problemOf(this.piece.value));
    return isAsked ? judgeNamed(reading.problem) : null;
  });

  #opened = signal(/** @type {{number: number, position: object} | null} */ (null));
  #fetching = new Task(solver, "case");
  #pieceInUse = boardPiece.peek();

  /** @param {Uint8Array | string} content @param {Overrides} overrides */
  constructor(content, overrides) {
    const pasted = typeof content === "string";
    const fallback = problemOf(this.#pieceInUse)?.id ?? "firenet";
    /** What every job on this file is given, as a value and as options. */
    this.file = { id: ++lastId, pasted, overrides, fallback };
    this.options = { attachment: pasted ? new TextEncoder().encode(content) : content };
  }

  answer() {
    this.judging.start({ file: this.file }, this.options);
  }

  /** Undefined until it is answered. @param {number} number From 1. */
  caseNumbered(number) {
    return this.judging.updates.value[number]?.case;
  }

  answers() {
    return this.judging.updates.value.flatMap((update) => update.case?.answer ?? []);
  }

  /** @param {number} number From 1. */
  async open(number) {
    const found = await this.#fetching.start({ file: this.file, number }, this.options);
    const piece = this.reading.peek() ? this.piece.peek() : found.piece;
    editor.open({ ...positionFromRows(piece, found.rows), pins: found.pins });
    this.#opened.value = { number, position: editor.position.peek() };
  }

  close() {
    this.judging.reset();
    this.#fetching.reset();
  }
}
