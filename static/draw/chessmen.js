// Pictures of the pieces that belong to no problem.

import { disc, glyph } from "./glyphs.js";

/** @import { Glyph, Path } from "./glyphs.js" */
/** @typedef {{body: string, edge: string, trim: string}} Colours */
/** A part is filled with the body's colour or the trim's, or else is a line in the trim's.
 * @typedef {[d: string, kind: "body" | "trim" | "line"]} Part */

/** @type {Part} */
const BASE = ["M26 74h48v10H26z", "body"];
/** @type {Part[]} */
const HORSE = [
  ["M32 74c0-14 13-17 16-27c-5 3-9 4-13 4l-7 6l-9-6l3-9l14-15l2-11l9 8c22 0 27 26 23 50z", "body"],
  ["M39 35h.1M55 33c7 7 8 19 6 33", "line"],
  BASE,
];

/** @type {Record<import("../model/problems.js").OtherPiece, Part[]>} */
const PARTS = {
  bishop: [
    ["M50 22c13 9 19 19 17 28c-1 6-5 10-9 12l3 12H39l3-12c-4-2-8-6-9-12c-2-9 4-19 17-28z", "body"],
    [disc(50, 17, 6), "body"],
    ["M56 36l-8 12M44 62h12", "line"],
    BASE,
  ],
  king: [
    ["M46 9h8v7h7v8h-7v20h-8V24h-7v-8h7z", "trim"],
    ["M31 74l-9-22c-5-15 14-22 28-9c14-13 33-6 28 9l-9 22z", "body"],
    ["M50 50v17", "line"],
    BASE,
  ],
  knight: HORSE,
  amazon: [...HORSE, ["M42 24l-1-17l10 8l8-10l3 13l11-3l-7 17z", "trim"]],
  nightrider: [...HORSE, ["M79 6a13 13 0 1 0 15 16a10.5 10.5 0 0 1-15-16z", "trim"]],
};

/** @type {Part[]} */
const FAIRY = [
  [disc(50, 50, 34), "body"],
  ["M50 26l7 16l17 1l-13 11l4 17l-15-9l-15 9l4-17l-13-11l17-1z", "trim"],
];

/** One without a picture of its own is a star. @type {(piece: string, colours: Colours) => Glyph} */
export function chessman(piece, { body, edge, trim }) {
  /** @type {Record<Part[1], Omit<Path, "d">>} */
  const styles = {
    body: { fill: body, stroke: edge, width: 3 },
    trim: { fill: trim, stroke: edge, width: 3 },
    line: { stroke: trim, width: 4 },
  };
  const parts = Object.entries(PARTS).find(([name]) => name === piece)?.[1] ?? FAIRY;
  return glyph(parts.map(([d, kind]) => ({ d, ...styles[kind] })));
}
