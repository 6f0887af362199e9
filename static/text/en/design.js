import { countText } from "../counts.js";
import { some, ways } from "./grammar.js";
import { noun, theme } from "./pieces.js";

/** @import { Piece } from "../../model/pieces.js" */

export default {
  title: "Design",
  label: "Design tools",
  views: { whatIf: "What if?", find: "Find boards", unique: "Make unique" },
  whatIf: {
    intro: "See what toggling each cell would do to the maximum and the count.",
    show: "Try every cell",
    hide: "Hide",
    noPins: "This works on the board alone. Remove the pins first.",
    point: "Point at a cell for its figures.",
    /** @type {(done: number, cells: number) => string} */
    tried: (done, cells) => `Tried ${done} of ${some(cells, "cell")}.`,
    legend:
      "+1 and −1 are changes to the maximum. Where that stays the same, the cell shows the new count.",
    /** @type {(where: string, open: boolean, piece: Piece, after: import("../../python/messages.js").CellChange, maximum: number, count?: string | null) => string} */
    outcome: (where, open, piece, after, maximum, count) =>
      `${where}, ${open ? `with ${theme(piece).aWall}` : "opened"}: ${after.proved ? "" : "at least "}${some(after.maximum, noun(piece))} (now ${maximum}), ` +
      `${after.count ? ways(after.count) : "count not reached"}${count ? ` (now ${countText(count)})` : ""}.`,
  },
  find: {
    ways: "Best placements",
    maximum: "Pieces",
    walls: "Most walls",
    any: "any",
    boards: "Boards",
    seconds: "Seconds",
    search: "Search",
    /** @param {number} found */
    soFar: (found) => `${some(found, "board")} found so far.`,
    /** @type {Record<"done" | "undecided" | "exhausted", (found: number) => string>} */
    endings: {
      done: (found) => `Found ${some(found, "board")}, each confirmed by an exact count.`,
      undecided: (found) =>
        `Found ${some(found, "board")}. Every layout was tried, but some were too slow to count.`,
      exhausted: (found) =>
        found
          ? `Every layout was tried, and only ${some(found, "board")} can be made.`
          : "That is impossible: every layout was tried.",
    },
    nearest: "This one came nearest.",
    print: "Print with answer key",
    /** @type {(piece: Piece, maximum: number) => string} */
    task: (piece, maximum) => `Place ${some(maximum, noun(piece))}.`,
    answerKey: "Answer key",
  },
  unique: {
    intro: "Find a few pins, none of them redundant, that leave exactly one best placement.",
    suggest: "Suggest pins",
    /** @param {number} pins */
    found: (pins) => `With ${some(pins, "more pin")}, exactly one best placement is left.`,
    /** @type {(pins: number) => string} */
    apply: (pins) => (pins === 1 ? "Pin it" : "Pin them"),
    already: "This board has exactly one best placement, so it makes a puzzle.",
  },
};
