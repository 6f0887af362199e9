import { skeleton } from "../../model/board.js";
import { faded } from "../stage.js";

/** @import { Layer } from "../scene.js" */

/** @type {Layer} */
export function drawFreeCells(stage, { free = [] }) {
  stage.lines(free.map((cell) => [cell, cell]));
  stage.stroke(faded(stage.look.accent, 0.8), 0.18);
}

/** Ghosts of pieces to add, signs on those to take away, and the path that joins them.
 * @type {Layer} */
export function drawMove(stage, { move }) {
  if (!move) return;
  const { look, board } = stage;
  for (const spot of move.add) stage.stampGhost(spot);
  const steps = move.path.flatMap((spot, at) =>
    spot.length > 1 ? skeleton(board, spot) : [[move.path[at - 1]?.[0] ?? spot[0], spot[0]]],
  );
  stage.lines(steps);
  stage.stroke(look.paper, 0.13);
  stage.stroke(look.accent, 0.07);
  for (const spot of move.add) {
    stage.outline(spot, 0.44);
    stage.stroke(look.good, 0.045, true);
  }
  /** A lone cell's corner, or the middle of a shape's middle joint, which is always on it.
   * @type {(spot: number[]) => [number, number]} */
  const middle = (spot) => {
    if (spot.length === 1) return stage.corner(spot[0], true);
    const lines = skeleton(board, spot);
    const [[x1, y1], [x2, y2]] = lines[lines.length >> 1].map((cell) => stage.at(cell));
    return [(x1 + x2) / 2, (y1 + y2) / 2];
  };
  for (const spot of move.add) stage.badge(middle(spot), "+", look.good, 0.34);
  for (const spot of move.remove) stage.badge(middle(spot), "−", look.warning, 0.34, look.mono);
}
