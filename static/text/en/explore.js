import { countText } from "../counts.js";
import { some, ways } from "./grammar.js";
import { noun } from "./pieces.js";

/** @type {Record<string, string>} */
const SYMMETRIES = {
  "left-right": "left–right mirror",
  "top-bottom": "top–bottom mirror",
  "half-turn": "half turn",
  "quarter-turn": "quarter turn",
  "three-quarter-turn": "three-quarter turn",
  diagonal: "mirror in the falling diagonal",
  antidiagonal: "mirror in the rising diagonal",
};

export default {
  title: "Explore",
  heat: "Show how many best placements use each cell",
  /** @param {number} cells */
  always: (cells) => `always used: ${some(cells, "cell")}`,
  /** @param {number} cells */
  never: (cells) => `never used: ${some(cells, "cell")}`,
  /** @type {(where: string, uses: string, count: string) => string} */
  uses: (where, uses, count) => `${where}: used by ${countText(uses)} of ${countText(count)}.`,
  point: "Point at a cell for its figure.",
  onlyCertainty:
    "Always and never are exact. The figures between them need a board that can be browsed.",
  outlines: "Outlines mark the placement that is shown.",
  noHeat: "The heat map needs the count, which has not been reached.",
  showClasses: "Count turned and mirrored placements as one",
  needsCount: "This needs the count, which has not been reached.",
  /** @type {(count: string, classes: string, symmetries: string[], pins: number) => string} */
  classes: (count, classes, symmetries, pins) =>
    symmetries.length
      ? `Up to symmetry there ${classes === "1" ? "is" : "are"} ${ways(classes)}, out of ${countText(count)}. The symmetries used: ${symmetries.map((name) => SYMMETRIES[name]).join(", ")}.`
      : `No turn or mirror image keeps this board${pins ? ", its pins" : ""} and its piece, so the count stays at ${ways(classes)}.`,
  showSizes: "Count placements of every size, not only the most",
  sizesChart: "A bar for each number of pieces. The table below has the same figures.",
  /** @type {(piece: string, most: number, count: string) => string} */
  sizesMeaning: (piece, most, count) =>
    `Each bar counts the placements of exactly that many ${noun(piece)}s. Only the last is the most: ${some(most, noun(piece))}, in ${ways(count)}.`,
  table: "Table",
  copyTable: "Copy every digit",
  sizeColumns: ["Exactly", "Placements"],
  /** @param {number} size */
  theMost: (size) => `the most: ${size}`,
  shade: "Shade scoops by direction and chessboard colour",
  pinsTitle: "Pins",
  /** @param {number} pins */
  pins: (pins) =>
    pins
      ? `The figures count only placements that include your ${some(pins, "pin")}.`
      : "Fix a piece in place, and everything is solved again around it.",
  placePins: "Place pins",
  clearPins: "Remove pins",
};
