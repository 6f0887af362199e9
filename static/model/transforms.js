// Changes to a whole board, and the symmetries that painting can keep.

import { OPEN, WALL, contains, emptyBoard, rowAndColumn, withBoard } from "./board.js";

/** @import { Board, Position } from "./board.js" */
/** @typedef {(row: number, column: number, board: Board) => [number, number]} Move */

/** @satisfies {Record<string, Move>} */
export const SYMMETRIES = {
  none: (row, column) => [row, column],
  "left-right": (row, column, { width }) => [row, width - 1 - column],
  "top-bottom": (row, column, { height }) => [height - 1 - row, column],
  "half-turn": (row, column, { height, width }) => [height - 1 - row, width - 1 - column],
  "quarter-turn": (row, column, { height }) => [column, height - 1 - row],
};
/** @typedef {keyof typeof SYMMETRIES} Symmetry */

/** Only a square has quarter turns. @type {(board: Board, symmetry: Symmetry) => boolean} */
export const allowsSymmetry = ({ height, width }, symmetry) =>
  symmetry !== "quarter-turn" || height === width;

/** A cell and its images, under a symmetry that the board allows.
 * @type {(board: Board, cell: number, symmetry: Symmetry) => number[]} */
export function images(board, cell, symmetry) {
  /** @type {Move} */
  const move = SYMMETRIES[symmetry];
  /** @type {number[]} */
  const found = [];
  while (!found.includes(cell)) {
    found.push(cell);
    const [row, column] = move(...rowAndColumn(board, cell), board);
    cell = row * board.width + column;
  }
  return found;
}

/** @type {(position: Position, height: number, width: number, move: Move) => Position} */
function moved(position, height, width, move) {
  const board = emptyBoard(height, width);
  /** @param {number} cell */
  const destination = (cell) => {
    const [row, column] = move(...rowAndColumn(position.board, cell), position.board);
    return contains(board, row, column) ? row * width + column : -1;
  };
  position.board.cells.forEach((kind, cell) => {
    if (kind !== OPEN) board.cells[destination(cell)] = kind;
  });
  const pins = position.pins.map((pin) => pin.map(destination).sort((a, b) => a - b));
  return withBoard({ ...position, pins }, board);
}

/** @type {(position: Position, height: number, width: number) => Position} */
export const resized = (position, height, width) => moved(position, height, width, SYMMETRIES.none);

/** @param {Position} position */
export const rotated = (position) =>
  moved(position, position.board.width, position.board.height, SYMMETRIES["quarter-turn"]);

/** @type {(position: Position, axis: "left-right" | "top-bottom") => Position} */
export const flipped = (position, axis) =>
  moved(position, position.board.height, position.board.width, SYMMETRIES[axis]);

/** Walls and open cells swap; holes stay. @param {Position} position */
export function inverted(position) {
  const cells = position.board.cells.map((kind) => [WALL, OPEN][kind] ?? kind);
  return withBoard(position, { ...position.board, cells });
}

/** How many walls, holes and pins the user has put down. @param {Position} position */
export const marks = ({ board, pins }) =>
  board.cells.filter((kind) => kind !== OPEN).length + pins.length;

/** @type {(position: Position) => Position} */
export const cleared = ({ piece, board }) => ({
  piece,
  board: emptyBoard(board.height, board.width),
  pins: [],
});

/** @type {(position: Position, density: number, seed: number, symmetry: Symmetry) => Position} */
export function randomised(position, density, seed, symmetry) {
  const fresh = cleared(position);
  const { board } = fresh;
  board.cells.forEach((_, cell) => {
    const first = Math.min(...images(board, cell, symmetry));
    board.cells[cell] = noise(seed, first) < density ? WALL : OPEN;
  });
  return fresh;
}

/** A number in [0, 1) that looks random and depends only on the arguments.
 * @type {(seed: number, index: number) => number} */
export function noise(seed, index) {
  let bits = seed;
  for (const ingredient of [0x9e3779b9, index, 0]) {
    bits = Math.imul((bits + ingredient) ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  }
  return (bits >>> 0) / 2 ** 32;
}
