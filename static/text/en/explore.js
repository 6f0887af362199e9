import { countText } from "../counts.js";
import { some } from "./grammar.js";

export default {
  title: "Explore",
  heatTitle: "Heat map",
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
  outlines: "Rings mark the placement that is shown.",
  noHeat: "The heat map needs the count, which has not been reached.",
  pinsTitle: "Pins",
  /** @param {number} pins */
  pins: (pins) =>
    pins
      ? `The figures count only placements that include your ${some(pins, "pin")}.`
      : "Fix a piece in place, and everything is solved again around it.",
  placePins: "Place pins",
  clearPins: "Remove pins",
  sampleTitle: "A random placement that you can repeat",
  sample: "Draw one",
};
