// The judges' samples and the boards that teach. Their titles and sentences are in the catalogues.

import { puzzleFromRows } from "./board.js";

/** @import { Piece } from "./board.js" */

/** @type {(piece: Piece, rows: string) => import("./board.js").Puzzle} */
const example = (piece, rows) => puzzleFromRows(piece, rows.split("/"));

/** @param {number} rows */
const openRows = (rows) => "/........".repeat(rows);

export const SAMPLES = {
  rook: [".X../..../XX../....", "XX/.X", ".X./X.X/.X.", ".../.XX/.XX", "..../..../..../...."].map(
    (rows) => example("rook", rows),
  ),
  domino: [example("domino", "XXXXXX/X..XXX/XXXXXX/X.XX.X/X.XX../XXXXXX")],
  queen: [
    "....X./..XXX./XXX.XX/.X.XX./.XX.X./.X..X.",
    ".X./XXX/...",
    "....../....../....../....../....../......",
  ].map((rows) => example("queen", rows)),
};

export const LESSONS = {
  greedy: example("rook", ".../.XX/.XX"),
  colours: example("domino", "X.XX/..../XX.X"),
  corners: example("domino", `X.......${openRows(6)}/.......X`),
  nineQueens: example("queen", `......../..X.....${openRows(6)}`),
};
