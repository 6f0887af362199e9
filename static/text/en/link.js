import { LIMITS, PIECES } from "../../model/facts.js";
import { quoted } from "../quoting.js";
import { some } from "./grammar.js";

/** @import { Templates } from "../language.js" */

/** @type {Templates} */
export default {
  damaged: () => "That link is damaged, perhaps cut short. Your board is unchanged.",
  oversized: () => "That link's board is larger than Ceasefire allows. Your board is unchanged.",
  newer: () =>
    "That link comes from a newer Ceasefire: reload while online. Your board is unchanged.",
  piece: ({ name }) =>
    `The link's piece ${quoted(name)} is not one of ${Object.keys(PIECES).join(", ")}, nor moves such as betza:WD, nor a shape of up to ${LIMITS.shapeSide}×${LIMITS.shapeSide} such as shape:11/10. Your board is unchanged.`,
  rows: ({ row, found, expected }) =>
    `Row ${row} of the link has ${some(found, "cell")}, not ${expected}. Your board is unchanged.`,
  symbol: ({ row, symbol }) =>
    `Row ${row} of the link has ${quoted(symbol)}; use . X or o. Your board is unchanged.`,
};
