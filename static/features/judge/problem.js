// The problem that the Judge panel is about: one chosen from the list, or else the board's own.

import { computed, signal } from "@preact/signals";
import { editor } from "../../app.js";
import { JUDGES } from "../../model/facts.js";
import { problemOf } from "../../model/problems.js";
import { onChange } from "../../shared/signals.js";

/** @typedef {keyof typeof JUDGES} JudgeId */
/** @typedef {typeof JUDGES[JudgeId]} Judge */

/** @param {string} id As Python names it. */
export const judgeNamed = (id) => JUDGES[/** @type {JudgeId} */ (id)];

export const boardPiece = computed(() => editor.position.value.piece);

/** It holds until the board gets a piece of another problem. */
export const chosen = signal(/** @type {Judge | null} */ (null));

export const problemAtHand = computed(
  () => chosen.value ?? JUDGES[problemOf(boardPiece.value)?.id ?? "firenet"],
);

onChange(boardPiece, () => {
  if (chosen.peek()?.piece !== boardPiece.peek()) chosen.value = null;
});

/** Those whose names, in English or as `titleOf` gives them, hold every word.
 * @type {(query: string, titleOf: (judge: Judge) => string) => Judge[]} */
export function findJudges(query, titleOf) {
  const words = query.split(/\s+/).map(squeezed);
  return Object.values(JUDGES).filter((judge) => {
    const names = [judge.id, judge.title, titleOf(judge), judge.piece, ...judge.aliases];
    return words.every((word) => names.some((name) => squeezed(name).includes(word)));
  });
}

/** @param {string} text */
const squeezed = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
