import { rowAndColumn } from "../../model/board.js";
import { shapeOf, traitsOf } from "../../model/pieces.js";
import { faded } from "../stage.js";

/** @import { Group, Layer } from "../scene.js" */
/** @import { Position } from "../../model/board.js" */
/** @import { Stage } from "../stage.js" */

/** @type {(stage: Stage, group: Group) => string} */
const colourOf = ({ look }, { tone }) => look.tones[tone % look.tones.length];

/** A run is one stretch from end to end. Any other group is its cells one by one, since it does
 * not hold those between. @type {(position: Position, cells: number[]) => number[][]} */
function stretches({ board, piece }, cells) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const [top, left] = rowAndColumn(board, first);
  const slides = traitsOf(piece).rides.filter((step) => step.every((by) => Math.abs(by) < 2));
  const straight = slides.some(([down, across]) =>
    cells.every((cell) => {
      const [row, column] = rowAndColumn(board, cell);
      return (row - top) * across === (column - left) * down;
    }),
  );
  return straight ? [[first, last]] : cells.map((cell) => [cell, cell]);
}

/** @type {Layer} */
export function drawGroups(stage, { groups, position }) {
  if (!groups?.length) return;
  if (!stage.detailed) {
    return stage.overview(groups, (brush) => {
      const brushes = stage.look.tones.map((tone) => brush(faded(tone, 0.6)));
      for (const { cells, tone } of groups) cells.forEach(brushes[tone % brushes.length]);
    });
  }
  for (const group of groups) {
    const { cells } = group;
    if (cells.length < 3 && !stage.shows(cells[0], cells[cells.length - 1])) continue;
    const colour = colourOf(stage, group);
    const parts = stretches(position, cells).filter(([from, to]) => stage.shows(from, to));
    if (parts.length > 1) {
      stage.lines(cells.flatMap((cell, at) => cells.slice(at + 1).map((other) => [cell, other])));
      stage.stroke(faded(colour, 0.55), 0.05);
    }
    for (const [from, to] of parts) {
      stage.capsule(from, to, group.tone % 2 ? 0.41 : 0.45);
      stage.context.fillStyle = faded(colour, 0.2);
      stage.context.fill();
      stage.stroke(colour, 0.035);
    }
  }
}

/** Odd tones take the other corner, so that a row's label and a column's can share a cell.
 * @type {Layer} */
export function drawGroupLabels(stage, { groups = [], position }) {
  if (!stage.detailed) return;
  const shape = shapeOf(position.piece);
  for (const group of groups) {
    if (
      !group.label ||
      (group.cells.length < 3 && !stage.shows(group.cells[0], group.cells.at(-1) ?? 0))
    )
      continue;
    for (const [cell] of stretches(position, group.cells)) {
      if (shape && stage.shows(cell, cell)) {
        // A shape hides most of the ring beneath it.
        stage.capsule(cell, cell, group.tone % 2 ? 0.41 : 0.45);
        stage.stroke(colourOf(stage, group), 0.07);
      }
      const corner = stage.at(cell, group.tone % 2 ? 0.8 : 0.2, 0.2);
      if (stage.shows(cell, cell)) stage.badge(corner, group.label, colourOf(stage, group));
    }
  }
}
