// Boards and what stands on them, as immutable data.

import { LIMITS, SYMBOLS } from "./facts.js";
import { formsOf, inCorner, joints } from "./pieces.js";

export const [OPEN, WALL, HOLE] = [0, 1, 2];

/** @import { Form, Piece } from "./pieces.js" */
/** @typedef {{height: number, width: number, cells: Uint8Array}} Board */
/** @typedef {number[]} Spot The ascending cell indices of one piece. */
/** A puzzle has `regions`, each of which holds one piece. Whether they are sound is for Python to say.
 * @typedef {{piece: Piece, board: Board, pins: Spot[], regions?: number[][]}} Position */

/** @type {(height: number, width: number) => boolean} */
export const isAllowedSize = (height, width) =>
  [height, width].every((side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.side) &&
  height * width <= LIMITS.cells;

/** @type {(height: number, width: number) => Board} */
export const emptyBoard = (height, width) => ({
  height,
  width,
  cells: new Uint8Array(height * width),
});

/** @type {(board: Board, cell: number) => [number, number]} */
export const rowAndColumn = ({ width }, cell) => [Math.floor(cell / width), cell % width];

/** @type {(board: Board, row: number, column: number) => boolean} */
export const contains = ({ height, width }, row, column) =>
  row >= 0 && row < height && column >= 0 && column < width;

/** @type {(piece: Piece, rows: string[]) => Position} */
export function positionFromRows(piece, rows) {
  const cells = Uint8Array.from(rows.join(""), (symbol) => SYMBOLS.indexOf(symbol));
  return { piece, board: { height: rows.length, width: rows[0].length, cells }, pins: [] };
}

const CODES = new TextEncoder().encode(SYMBOLS);

/** Every cell's symbol, row after row. @param {Board} board */
export const boardText = ({ cells }) => new TextDecoder().decode(cells.map((kind) => CODES[kind]));

/** @param {Board} board */
export const boardRows = (board) =>
  boardText(board).match(new RegExp(`.{${board.width}}`, "g")) ?? [];

/** @type {(one: Position, other: Position) => boolean} */
export const samePosition = (one, other) =>
  one.piece === other.piece &&
  one.board.width === other.board.width &&
  one.board.height === other.board.height &&
  one.board.cells.every((kind, cell) => kind === other.board.cells[cell]) &&
  one.pins.join(" ") === other.pins.join(" ") &&
  one.regions?.join(" ") === other.regions?.join(" ");

/** A to Z, then AA, AB and so on. @type {(number: number) => string} */
export const regionName = (number) =>
  (number < 26 ? "" : regionName(Math.floor(number / 26) - 1)) +
  String.fromCharCode(65 + (number % 26));

/** @type {(board: Board, spot: Spot) => Form} */
export const formOf = (board, spot) => inCorner(spot.map((cell) => rowAndColumn(board, cell)));

/** Lines that join up the cells of a shape. @type {(board: Board, spot: Spot) => number[][]} */
export const skeleton = (board, spot) =>
  joints(formOf(board, spot)).map((pair) => pair.map((at) => spot[at]));

/** Those where the piece could be drawn. Whether it is attacked there is for Python to say.
 * @type {(piece: Piece, board: Board, spots: Spot[]) => Spot[]} */
export function standing(piece, board, spots) {
  const forms = new Set(formsOf(piece).map(String));
  return spots.filter(
    (spot) =>
      spot.every((cell) => board.cells[cell] === OPEN) && forms.has(String(formOf(board, spot))),
  );
}

/** Every spot that takes in the cell. @type {(piece: Piece, board: Board, cell: number) => Spot[]} */
export function spotsAt(piece, board, cell) {
  const forms = formsOf(piece);
  const [row, column] = rowAndColumn(board, cell);
  return forms[0]
    .flatMap((_, held) =>
      forms.map((form) =>
        form.map(([down, across]) => [row + down - form[held][0], column + across - form[held][1]]),
      ),
    )
    .filter((cells) => cells.every(([down, across]) => contains(board, down, across)))
    .map((cells) => cells.map(([down, across]) => down * board.width + across))
    .filter((spot) => spot.every((each) => board.cells[each] === OPEN));
}

/** Pins whose cells are no longer open go. @type {(position: Position, board: Board) => Position} */
export function withBoard({ piece, pins }, board) {
  return { piece, board, pins: standing(piece, board, pins) };
}

/** @type {(position: Position, piece: Piece) => Position} */
export const withPiece = (position, piece) => withBoard({ ...position, piece }, position.board);
