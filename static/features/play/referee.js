// What Python says of the game on view: whether its regions make a puzzle, and how the player stands.

import { computed, effect, signal, untracked } from "@preact/signals";
import { answers, editor, game, notice, solver, won } from "../../app.js";
import { onWire } from "../../python/answer.js";
import { Task } from "../../python/task.js";
import { errorText } from "../../text/language.js";

/** @import { Position, Spot } from "../../model/board.js" */

export const grading = new Task(solver, "grading");
const looking = new Task(solver, "clashes");

/** The position while it is being played. */
const played = computed(() => (editor.playing.value ? game.position.value : null));
const seen = signal(/** @type {{placed: Spot[], lines: number[][]} | null} */ (null));

/** Undefined until they are known for the pieces that are on the board now. */
export const conflicts = computed(() =>
  seen.value?.placed === game.placed.value ? seen.value.lines : undefined,
);
export const total = computed(() => game.placed.value.length + game.position.value.pins.length);

/** Sound regions are themselves the proof that no more pieces fit. */
export const goal = computed(() => {
  const { proved, maximum } = answers.current.value;
  if (grading.result.value) return game.position.value.regions?.length;
  return proved && !game.position.value.regions ? maximum : undefined;
});

export function referee() {
  effect(() => {
    const position = played.value;
    untracked(() => {
      grading.reset();
      if (position?.regions)
        grading.start({ position: onWire(position), regions: position.regions });
    });
  });
  effect(() => {
    const error = grading.error.value;
    if (!error || grading.canGoOn.value) return;
    untracked(() => {
      notice.value = { words: (text) => text.play.badRegions(errorText(error)), lasting: true };
      editor.play({ ...game.position.value, regions: undefined });
    });
  });
  effect(() => {
    const position = played.value;
    const [placed] = [position && game.placed.value, solver.restarts.value];
    untracked(async () => {
      if (!position || !placed) return looking.reset();
      seen.value = { placed, lines: await looking.start({ position: onWire(position), placed }) };
    });
  });
  effect(() => {
    const position = played.value;
    const legal = position && conflicts.value?.length === 0;
    won.value = Boolean(legal && total.value === goal.value);
    // A board whose pins leave nothing to do is no secret either.
    if (won.value) untracked(() => editor.release());
  });
}
