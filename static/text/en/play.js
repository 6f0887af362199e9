import { some } from "./grammar.js";
import { noun } from "./pieces.js";

/** @import { Piece } from "../../model/pieces.js" */

export default {
  /** @type {(piece: Piece, total: number, goal?: number) => string} */
  placed: (piece, total, goal) =>
    `${some(total, noun(piece))} placed. ${goal === undefined ? "How many can you fit?" : `The goal is ${goal}.`}`,
  /** @type {(piece: Piece, total: number) => string} */
  won: (piece, total) => `Well done: ${some(total, noun(piece))}, and no more can fit.`,
  hint: "Hint",
  showGoal: "Show the goal",
  restart: "Start again",
  follow: "Make this move",
  share: "Copy a puzzle link",
  /** @type {Record<"done" | "add" | "shift" | "never" | "together", (add: string, remove: string) => string>} */
  hints: {
    done: () => "No more can fit.",
    add: (add) => `Add a piece at ${add}: it is free, and a best placement uses it.`,
    shift: (add, remove) =>
      `Adding alone will not reach the most. Shift along the path to gain one: take off ${remove}; put on ${add}.`,
    never: (_, remove) => `Take off ${remove}: it is in no best placement.`,
    together: (_, remove) =>
      `Take off ${remove}: no best placement has it together with what is circled.`,
  },
};
