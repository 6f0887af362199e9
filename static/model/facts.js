// All that both Python and the page know. Nothing else in static/ states these.

/** An open cell, a wall and a hole. */
export const SYMBOLS = ".Xo";

export const LIMITS = {
  side: 2000,
  cells: 1_000_000,
  fileMegabytes: 64,
  /** A search's first allowance. */
  searchMegabytes: 500,
  tracedCells: 2500,
  programOutputBytes: 1 << 20,
};

/** `shape` is the rows of a piece that takes up cells instead of attacking. A piece that `rides` is
 * stopped by walls, so only for it does a hole differ from a wall. Where placements are matchings,
 * `graph` says what the vertices are.
 * @type {Record<string, {shape: string | null, rides: boolean, graph: "runs" | "cells" | null}>} */
export const PIECES = {
  rook: { shape: null, rides: true, graph: "runs" },
  domino: { shape: "11", rides: false, graph: "cells" },
  queen: { shape: null, rides: true, graph: null },
};

/** `judge.counts` says whether the judge asks for the count as well as the maximum. */
export const PROBLEMS = /** @type {const} */ ([
  { id: "firenet", piece: "rook", theme: "forts", judge: { largestSide: 4, counts: false } },
  { id: "oil", piece: "domino", theme: "scoops", judge: { largestSide: 49, counts: false } },
  { id: "queens", piece: "queen", theme: "crowns", judge: { largestSide: 10, counts: true } },
]);
