import { pieceGlyph } from "../glyphs.js";
import { faded } from "../stage.js";

/** @import { Layer } from "../scene.js" */

/** @type {Layer} */
export function drawFreeCells(stage, { free = [] }) {
  stage.lines(free.map((cell) => [cell, cell]));
  stage.stroke(faded(stage.art.accent, 0.8), 0.18);
}

/** Ghosts of pieces to add, signs on those to take away, and the path that joins them.
 * @type {Layer} */
export function drawMove(stage, { move }) {
  if (!move) return;
  const { art, board, context } = stage;
  context.globalAlpha = 0.5;
  for (const spot of move.add) stage.stamp(spot[0], pieceGlyph(art, spot, board.width));
  context.globalAlpha = 1;
  const steps = move.path.map((spot, at) =>
    spot.length > 1 ? spot : [move.path[at - 1]?.[0] ?? spot[0], spot[0]],
  );
  stage.lines(steps);
  stage.stroke(art.paper, 0.13);
  stage.stroke(art.accent, 0.07);
  for (const spot of move.add) {
    stage.capsule(spot[0], spot[spot.length - 1], 0.44);
    stage.stroke(art.tones[2], 0.045, true);
  }
  /** @type {(spot: number[]) => [number, number]} */
  const middle = (spot) => {
    const [[x1, y1], [x2, y2]] = [stage.at(spot[0]), stage.at(spot[spot.length - 1])];
    return [(x1 + x2) / 2, (y1 + y2) / 2];
  };
  for (const spot of move.add) stage.badge(middle(spot), "+", art.tones[2], 0.34);
  for (const spot of move.remove) stage.badge(middle(spot), "−", art.warning, 0.34);
}
