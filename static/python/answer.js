// Keeps the answer in step with the board. An answer is only ever shown for the board it is for.

import { computed, effect, signal, untracked } from "@preact/signals";
import { boardText } from "../model/board.js";
import { LIMITS } from "../model/facts.js";
import { Task } from "./task.js";

/** @import { Puzzle } from "../model/board.js" */
/** @import { Editor } from "../model/editor.js" */
/** @import { SolverClient } from "./client.js" */
/** @import { Answer } from "./messages.js" */

const FIRST_SECONDS = 10;
/** Larger boards are solved when a stroke ends, not at each cell of it. */
const MOST_LIVE_CELLS = 2500;

/** A puzzle as the bridge reads it. @param {Puzzle} puzzle */
export const onWire = ({ piece, board, pins }) => ({
  piece,
  width: board.width,
  cells: boardText(board),
  pins,
});

export class Answers {
  #latest = signal(
    /** @type {{puzzle: Puzzle | null, answer: Answer}} */ ({ puzzle: null, answer: {} }),
  );
  /** @type {bigint | null} */
  #wanted = null;
  #puzzle;

  /** @param {SolverClient} solver @param {Editor} editor */
  constructor(solver, editor) {
    this.#puzzle = editor.puzzle;
    this.solving = new Task(solver, "solve");
    this.browsing = new Task(solver, "browse");
    this.current = computed(() => {
      const { puzzle, answer } = this.#latest.value;
      return puzzle === editor.puzzle.value ? answer : {};
    });
    /** Whether the work has come to rest before its end. */
    this.halted = computed(() => ["stopped", "limit", "failed"].includes(this.solving.state.value));
    const solvable = computed(() => {
      const puzzle = editor.puzzle.value;
      const finished = puzzle === editor.version.value.puzzle;
      return finished || puzzle.board.cells.length <= MOST_LIVE_CELLS ? puzzle : null;
    });
    effect(() => {
      const [puzzle] = [solvable.value, solver.restarts.value];
      untracked(() => {
        this.solving.reset();
        this.browsing.reset();
        this.#latest.value = { puzzle, answer: {} };
        if (puzzle) this.#solve();
      });
    });
  }

  /** The next or the previous placement, going round at the ends. @param {bigint} by */
  step(by) {
    const { number, count } = this.current.value;
    if (!number || !count) return;
    const from = (this.browsing.running.value && this.#wanted) || BigInt(number);
    this.browse(((from - 1n + by + BigInt(count)) % BigInt(count)) + 1n);
  }

  /** Show the placement with this number, or else a random one.
   * @param {bigint | null} number @param {number | null} [seed] */
  async browse(number, seed = null) {
    this.#wanted = number;
    const wish = { number: number?.toString() ?? null, seed };
    this.#merge((await this.browsing.start({ puzzle: onWire(this.#puzzle.value), ...wish })) ?? {});
  }

  async #solve() {
    const limits = { seconds: FIRST_SECONDS, megabytes: LIMITS.searchMegabytes };
    /** @param {Answer[]} updates */
    const onUpdates = (updates) => this.#merge(Object.assign({}, ...updates));
    const puzzle = onWire(this.#puzzle.value);
    this.#merge(await this.solving.start({ puzzle, ...limits }, { onUpdates }));
  }

  /** @param {Answer} news */
  #merge(news) {
    const { puzzle, answer } = this.#latest.peek();
    this.#latest.value = { puzzle, answer: { ...answer, ...news } };
  }
}
