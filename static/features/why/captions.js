// Which sentence goes with a proof or a step, and with what figures.

import { proofKind } from "../../model/pieces.js";

/** @import { Puzzle } from "../../model/board.js" */
/** @import { Catalogue } from "../../text/language.js" */
/** @import { Proof, Step } from "../../python/messages.js" */

/** @type {(text: Catalogue, puzzle: Puzzle, maximum: number, proof: Proof) => string} */
export function proofCaption(text, { piece, pins: { length: pins } }, maximum, { cover, bound }) {
  const words = text.why.proof;
  if (maximum === pins) return words.noRoom(piece, pins);
  return cover
    ? words.cover[proofKind(piece)](piece, { groups: cover.length, pins, maximum })
    : words.searched(piece, { bound: bound ?? maximum, pins, maximum });
}

/** @type {(text: Catalogue, puzzle: Puzzle, step: Step) => string} */
export const stepCaption = (text, { piece, pins }, { kind, figures }) =>
  text.why.steps.captions[kind](piece, { ...figures, pins: pins.length });
