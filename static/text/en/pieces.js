// What each problem is called, and each theme's words for what is on the board.

import { shapeOf } from "../../model/pieces.js";
import { problemOf, themeOf } from "../../model/problems.js";

/** @import { Piece } from "../../model/pieces.js" */
/** @import { OtherPiece, ProblemId, Theme } from "../../model/problems.js" */
/** `kinds` names an open cell, a wall and a hole.
 * @typedef {{noun: string, kinds: string[], aWall: string, wallTool: string, rules: string,
 *   conflict: string}} ThemeWords */

/** @type {Record<ProblemId, string>} */
const PROBLEMS = { firenet: "Fire Net", oil: "Oil Skimming", queens: "Queen Kingdom" };

const WALLS = { kinds: ["open", "wall", "hole"], aWall: "a wall", wallTool: "Wall" };

/** @type {Record<Exclude<Theme, "plain">, ThemeWords>} */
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
};

/** @type {Record<OtherPiece, {noun: string, rules: string}>} */
export const OTHERS = {
  bishop: {
    noun: "bishop",
    rules: "No two bishops may share a diagonal, unless a wall stands between them.",
  },
  king: { noun: "king", rules: "No two kings may touch, not even at a corner." },
  knight: {
    noun: "knight",
    rules: "No two knights may stand a knight's move apart. They jump over walls.",
  },
  amazon: {
    noun: "amazon",
    rules:
      "No amazon may attack another, as a queen or as a knight. Walls stop only the queen's moves.",
  },
  nightrider: {
    noun: "nightrider",
    rules:
      "A nightrider repeats a knight's move until it would land on a wall. None may attack another.",
  },
};
/** @type {Record<Piece, string>} */
const SHAPES = {
  "shape:11/10": "L trominoes",
  "shape:111": "Straight trominoes",
  "shape:11/11": "Squares",
  "shape:111/010": "T tetrominoes",
  "shape:111/100": "L tetrominoes",
};
const OWN_MOVES = {
  noun: "piece",
  rules:
    "No piece may attack another. A dot is a leap over anything; an arrow goes on until a wall.",
};
const OWN_SHAPE = {
  noun: "piece",
  rules: "Each piece covers open cells in this shape, turned or flipped. Pieces may not overlap.",
};

/** @type {(piece: Piece) => ThemeWords} */
export function theme(piece) {
  const look = themeOf(piece);
  if (look !== "plain") return THEMES[look];
  const named = Object.entries(OTHERS).find(([name]) => name === piece)?.[1];
  const words = named ?? (shapeOf(piece) ? OWN_SHAPE : OWN_MOVES);
  return { ...WALLS, ...words, conflict: `Two ${words.noun}s conflict at the marks.` };
}
/** @param {Piece} piece */
export const noun = (piece) => theme(piece).noun;
/** @param {Piece} piece */
export const aNoun = (piece) => `${/^[aeiou]/.test(noun(piece)) ? "an" : "a"} ${noun(piece)}`;
/** The name of the piece's problem, or else of the piece. @param {Piece} piece */
export function title(piece) {
  const problem = problemOf(piece);
  if (problem) return PROBLEMS[problem.id];
  if (piece in OTHERS) return `${piece[0].toUpperCase()}${piece.slice(1)}s`;
  return SHAPES[piece] ?? piece;
}

export default {
  problems: PROBLEMS,
  more: "More",
  others: "More pieces",
  shapes: SHAPES,
  maker: {
    title: "Make your own",
    kinds: { moves: "Moves", shape: "Shape" },
    movesHelp:
      "Click a square round the star once for a leap, which jumps anything (a dot). Click again for a move that repeats until a wall (an arrow), and again for none.",
    turning: "The same up and down as sideways",
    /** @type {(down: number, across: number, move?: "leap" | "ride") => string} */
    square: (down, across, move) =>
      `${Math.abs(down)} ${down < 0 ? "up" : "down"}, ${Math.abs(across)} ${across < 0 ? "left" : "right"}: ${{ leap: "leap", ride: "repeated move", none: "no move" }[move ?? "none"]}`,
    shapeHelp:
      "Click squares to draw a shape. Its cells need not touch, and it may be turned or flipped.",
    use: "Use this piece",
  },
  theme,
  title,
  /** What follows a number of them. @type {(piece: Piece, number?: number) => string} */
  counted: (piece, number) => noun(piece) + (number === 1 ? "" : "s"),
};
