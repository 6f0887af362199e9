// What is drawn on a board that is being played: regions, the player's notes, and hints.

import { rowAndColumn } from "../../model/board.js";
import { LABEL_FONT, areaPath, borderPath, regionLabels, regionPaths } from "../regions.js";
import { faded, paint } from "../stage.js";

/** @import { Layer } from "../scene.js" */
/** @import { Stage } from "../stage.js" */

const SHADOW = "#00000030";

/** Draw in hundredths of a cell. @type {(stage: Stage, draw: () => void) => void} */
function onBoard({ context, x, y, size }, draw) {
  context.save();
  context.translate(x, y);
  context.scale(size / 100, size / 100);
  context.setLineDash([]);
  draw();
  context.restore();
}

/** They give way to a panel that colours the cells itself. @type {Layer} */
export function drawRegions(stage, { position: { regions }, groups, heat, changes }) {
  if (!regions || groups || heat || changes) return;
  const { context, look, board } = stage;
  onBoard(stage, () => {
    paint(context, regionPaths(look, board, regions));
    Object.assign(context, { font: LABEL_FONT, textAlign: "left", textBaseline: "alphabetic" });
    context.fillStyle = faded(look.ink, 0.8);
    for (const { x, y, name } of regionLabels(board, regions)) context.fillText(name, x, y);
  });
}

/** @type {Layer} */
export function drawNotes(stage, { attacked = [], crosses = [] }) {
  for (const cell of attacked) {
    if (stage.shows(cell, cell)) stage.fill(cell, SHADOW);
  }
  stage.lines(attacked.map((cell) => [cell, cell]));
  stage.stroke(faded(stage.look.ink, 0.45), 0.09);
  crossOut(stage, crosses, 0.13);
  stage.stroke(faded(stage.look.ink, 0.75), 0.05);
}

/** @type {(stage: Stage, cells: number[], reach: number) => void} */
function crossOut(stage, cells, reach) {
  stage.context.beginPath();
  for (const cell of cells) {
    for (const slant of [reach, -reach]) {
      stage.context.moveTo(...stage.at(cell, 0.5 - reach, 0.5 - slant));
      stage.context.lineTo(...stage.at(cell, 0.5 + reach, 0.5 + slant));
    }
  }
}

/** @type {Layer} */
export function drawGhosts(stage, { ghosts = [] }) {
  stage.context.globalAlpha = 0.5;
  for (const spot of ghosts) stage.stampPiece(spot);
  stage.context.globalAlpha = 1;
}

/** @type {Layer} */
export function drawClue(stage, { clue }) {
  if (!clue) return;
  const { look, board, context } = stage;
  const { lit, links = [] } = clue;
  const others = [...board.cells.keys()].filter((cell) => !lit.some((own) => own.includes(cell)));
  const marked = links.flatMap(({ left, emptied }) => [...left, ...emptied]);
  const dimmed = others.filter((cell) => !marked.includes(cell));
  onBoard(stage, () =>
    paint(context, [
      { d: areaPath(board, dimmed), fill: faded(look.paper, 0.5) },
      ...lit.map((cells) => ({ d: borderPath(board, cells), stroke: look.accent, width: 8 })),
    ]),
  );
  for (const { left, emptied, label } of links) {
    for (const cell of left) {
      stage.capsule(cell, cell, 0.27);
      stage.stroke(look.accent, 0.06);
    }
    crossOut(stage, emptied, 0.19);
    stage.stroke(look.paper, 0.14);
    stage.stroke(look.warning, 0.08);
    if (!label) continue;
    for (const cell of left) stage.badge(stage.at(cell, 0.8, 0.8), label, look.accent);
    for (const cell of emptied) stage.badge(stage.at(cell, 0.8, 0.8), label, look.warning);
  }
}

/** The numbers of the rows and columns of cells that the text names, at the edges of the view.
 * @type {Layer} */
export function drawAxes(stage, { named = [] }) {
  const { board, look, top, left } = stage;
  for (const cell of named) {
    const [row, column] = rowAndColumn(board, cell);
    stage.badge(stage.at(row * board.width + left, 0.13, 0.5), String(row + 1), look.ink);
    stage.badge(stage.at(top * board.width + column, 0.5, 0.13), String(column + 1), look.ink);
  }
}
