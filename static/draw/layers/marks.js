import { faded } from "../stage.js";

/** @import { Layer } from "../scene.js" */

// prettier-ignore
const CURSOR = [[0.03, 0.03], [0.97, 0.03], [0.97, 0.97], [0.03, 0.97]];

/** @type {Layer} */
export function drawReach(stage, { reach = [] }) {
  stage.lines(reach);
  stage.stroke(faded(stage.look.accent, 0.22), 0.36);
  stage.stroke(stage.look.accent, 0.05, true);
}

/** @type {Layer} */
export function drawConflicts(stage, { conflicts = [] }) {
  stage.lines(conflicts);
  stage.stroke(stage.look.paper, 0.14);
  stage.stroke(stage.look.warning, 0.08);
  for (const cell of new Set(conflicts.flat())) {
    stage.badge(stage.corner(cell), "!", stage.look.warning, 0.32);
  }
}

/** @type {Layer} */
export function drawFocus(stage, { focus = [] }) {
  for (const spot of focus) {
    stage.outline(spot, 0.47);
    stage.stroke(stage.look.paper, 0.11);
    stage.stroke(stage.look.ink, 0.06);
  }
}

/** @type {Layer} */
export function drawCursor(stage, { cursor }) {
  if (!cursor || cursor.cell >= stage.board.cells.length) return;
  const { look, pen, size } = stage;
  pen.begin();
  for (const [across, down] of CURSOR) pen.line(...stage.at(cursor.cell, across, down));
  pen.close();
  if (cursor.strong) stage.stroke(look.paper, Math.max(0.1, (5 * stage.ratio) / size));
  stage.stroke(look.accent, cursor.strong ? Math.max(0.06, (3 * stage.ratio) / size) : 0.025);
}
