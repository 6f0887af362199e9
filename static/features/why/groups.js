// Colours and labels for the runs and cells that the Why panel draws.

import { rowAndColumn } from "../../model/board.js";
import { traitsOf } from "../../model/pieces.js";

/** @import { Group } from "../../draw/scene.js" */
/** @import { Puzzle } from "../../model/board.js" */
/** @import { Graph } from "../../python/messages.js" */

/** Row runs and light cells take the first tone; column runs and dark cells, the second.
 * @type {(puzzle: Puzzle, cells: number[]) => number} */
export function sideOf({ piece, board }, cells) {
  const [row, column] = rowAndColumn(board, cells[0]);
  if (traitsOf(piece).graph === "cells") return (row + column) % 2;
  return Number(cells.length > 1 && cells[1] % board.width === column);
}

/** @type {(puzzle: Puzzle, cover: number[][]) => Group[]} */
export const coverGroups = (puzzle, cover) =>
  cover.map((cells, index) => ({
    cells,
    tone: traitsOf(puzzle.piece).graph ? sideOf(puzzle, cells) : index,
    label: String(index + 1),
  }));

/** Left vertices are lettered and right ones numbered. @type {(graph: Graph) => Group[]} */
export const vertexGroups = ({ left, right }) => [
  ...left.map((cells, index) => ({ cells, tone: 0, label: String.fromCharCode(65 + index) })),
  ...right.map((cells, index) => ({ cells, tone: 1, label: String(index + 1) })),
];
