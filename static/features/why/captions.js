// Which sentence goes with a proof or a step, and with what figures.

/** @import { Puzzle } from "../../model/board.js" */
/** @import { Catalogue } from "../../text/language.js" */
/** @typedef {{cover: number[][] | null, bound: number}} Proof */

/** @type {(text: Catalogue, puzzle: Puzzle, maximum: number, proof: Proof) => string} */
export function proofCaption(text, { piece, pins: { length: pins } }, maximum, { cover, bound }) {
  const words = text.why.proof;
  if (maximum === pins) return words.noRoom(piece, pins);
  return cover
    ? words.cover[piece]({ groups: cover.length, pins, maximum })
    : words.searched({ bound, pins, maximum });
}

/** @type {(text: Catalogue, puzzle: Puzzle, step: {kind: string, figures: object | null}) => string} */
export const stepCaption = (text, { piece, pins }, { kind, figures }) =>
  text.why.steps.captions[kind](piece, { ...figures, pins: pins.length });
