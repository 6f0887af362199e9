// The judges' samples and the boards that teach. Their titles and sentences are in the catalogues.

import { positionFromRows } from "./board.js";
import { PROBLEMS } from "./facts.js";

/** @import { Piece } from "./pieces.js" */

/** @type {(piece: Piece, rows: string) => import("./board.js").Position} */
const example = (piece, rows) => positionFromRows(piece, rows.split("/"));

/** @param {number} rows */
const openRows = (rows) => "/........".repeat(rows);

/** @type {Record<import("./problems.js").ProblemId, string[]>} */
const SAMPLE_ROWS = {
  firenet: [".X../..../XX../....", "XX/.X", ".X./X.X/.X.", ".../.XX/.XX", "..../..../..../...."],
  oil: ["XXXXXX/X..XXX/XXXXXX/X.XX.X/X.XX../XXXXXX"],
  queens: [
    "....X./..XXX./XXX.XX/.X.XX./.XX.X./.X..X.",
    ".X./XXX/...",
    "....../....../....../....../....../......",
  ],
};

export const SAMPLES = PROBLEMS.flatMap(({ id, piece }) =>
  SAMPLE_ROWS[id].map((rows, index) => ({ id, number: index + 1, position: example(piece, rows) })),
);

/** What a piece opens with. @param {Piece} piece */
export const sampleOf = (piece) =>
  SAMPLES.find(({ position }) => position.piece === piece)?.position ??
  example(piece, `........${openRows(7)}`);

export const FIRST_BOARD = sampleOf("queen");

/** @param {number} order */
function aztecDiamond(order) {
  const half = Array.from({ length: order }, (_, row) => {
    const water = "X".repeat(order - 1 - row);
    return water + "..".repeat(row + 1) + water;
  });
  return [...half, ...half.toReversed()].join("/");
}

export const LESSONS = {
  greedy: example("rook", ".../.XX/.XX"),
  oneWall: example("rook", ".../.X./..."),
  derangements: example("rook", "o..../.o.../..o../...o./....o"),
  colours: example("domino", "X.XX/..../XX.X"),
  corners: example("domino", `X.......${openRows(6)}/.......X`),
  fibonacci: example("domino", "........../.........."),
  island: example("domino", "...../...../..X../...../....."),
  aztec: example("domino", aztecDiamond(20)),
  sixQueens: example("queen", `......${"/......".repeat(5)}`),
  nineQueens: example("queen", `......../..X.....${openRows(6)}`),
  elevenQueens: example("queen", `......../...X..../......../....X.../.X......${openRows(3)}`),
};
