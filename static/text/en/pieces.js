// What each problem is called, and each theme's words for what is on the board.

import { problemOf, themeOf } from "../../model/problems.js";

/** @import { Piece } from "../../model/pieces.js" */
/** @import { ProblemId, Theme } from "../../model/problems.js" */
/** `kinds` names an open cell, a wall and a hole.
 * @typedef {{noun: string, kinds: string[], aWall: string, wallTool: string, rules: string,
 *   conflict: string}} ThemeWords */

/** @type {Record<ProblemId, string>} */
const PROBLEMS = { firenet: "Fire Net", oil: "Oil Skimming", queens: "Queen Kingdom" };

const WALLS = { kinds: ["open", "wall", "hole"], aWall: "a wall", wallTool: "Wall" };

/** @type {Record<Theme, ThemeWords>} */
const THEMES = {
  forts: {
    ...WALLS,
    noun: "blockhouse",
    rules: "No two blockhouses may share a row or column, unless a wall stands between them.",
    conflict: "Two blockhouses fire at each other along the marked line.",
  },
  scoops: {
    noun: "scoop",
    kinds: ["oil", "water", "hole"],
    aWall: "water",
    wallTool: "Water",
    rules: "Each scoop covers two neighbouring cells of oil, and scoops may not overlap.",
    conflict: "Two scoops overlap at the mark.",
  },
  crowns: {
    noun: "queen",
    kinds: ["open", "pillar", "hole"],
    aWall: "a pillar",
    wallTool: "Pillar",
    rules:
      "No two queens may share a row, column or diagonal, unless a pillar stands between them.",
    conflict: "Two queens attack each other along the marked line.",
  },
  plain: {
    ...WALLS,
    noun: "piece",
    rules: "No two pieces may overlap or attack each other.",
    conflict: "Two pieces conflict at the marks.",
  },
};

/** @param {Piece} piece */
export const theme = (piece) => THEMES[themeOf(piece)];
/** @param {Piece} piece */
export const noun = (piece) => theme(piece).noun;
/** The name of the piece's problem, if it has one. @param {Piece} piece */
export function title(piece) {
  const problem = problemOf(piece);
  return problem ? PROBLEMS[problem.id] : piece;
}

export default {
  problems: PROBLEMS,
  theme,
  title,
  /** What follows a number of them. @type {(piece: Piece, number?: number) => string} */
  counted: (piece, number) => noun(piece) + (number === 1 ? "" : "s"),
};
