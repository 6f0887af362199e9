// Boards and what stands on them, as immutable data.

export const [OPEN, WALL, HOLE] = [0, 1, 2];
export const SYMBOLS = ".Xo";
export const MAX_SIDE = 2000;
export const MAX_CELLS = 1_000_000;

/** @typedef {"rook" | "domino" | "queen"} Piece */
/** @typedef {{height: number, width: number, cells: Uint8Array}} Board */
/** @typedef {number[]} Spot The ascending cell indices of one piece. */
/** @typedef {{piece: Piece, board: Board, pins: Spot[]}} Puzzle */

/** @type {Record<Piece, {problem: string, cells: number, matching: boolean, largestSide: number}>} */
export const PIECES = {
  rook: { problem: "firenet", cells: 1, matching: true, largestSide: 4 },
  domino: { problem: "oil", cells: 2, matching: true, largestSide: 49 },
  queen: { problem: "queens", cells: 1, matching: false, largestSide: 10 },
};
export const PIECE_NAMES = /** @type {Piece[]} */ (Object.keys(PIECES));

/** @param {string} problem */
export const pieceOf = (problem) =>
  PIECE_NAMES.find((piece) => PIECES[piece].problem === problem) ?? "rook";

/** @type {(height: number, width: number) => boolean} */
export const isAllowedSize = (height, width) =>
  [height, width].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE) &&
  height * width <= MAX_CELLS;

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

/** @type {(piece: Piece, rows: string[]) => Puzzle} */
export function puzzleFromRows(piece, rows) {
  const cells = Uint8Array.from(rows.join(""), (symbol) => SYMBOLS.indexOf(symbol));
  return { piece, board: { height: rows.length, width: rows[0].length, cells }, pins: [] };
}

const CODES = new TextEncoder().encode(SYMBOLS);

/** Every cell's symbol, row after row. @param {Board} board */
export const boardText = ({ cells }) => new TextDecoder().decode(cells.map((kind) => CODES[kind]));

/** @param {Board} board */
export const boardRows = (board) =>
  boardText(board).match(new RegExp(`.{${board.width}}`, "g")) ?? [];

/** @type {(one: Puzzle, other: Puzzle) => boolean} */
export const samePuzzle = (one, other) =>
  one.piece === other.piece &&
  one.board.width === other.board.width &&
  one.board.height === other.board.height &&
  one.board.cells.every((kind, cell) => kind === other.board.cells[cell]) &&
  one.pins.join(" ") === other.pins.join(" ");

/** Whether a piece could be drawn here. Whether it is attacked is for Python to say.
 * @type {(piece: Piece, board: Board, spot: Spot) => boolean} */
export function canStand(piece, board, spot) {
  const [first, second] = spot;
  const joined =
    second - first === board.width || (second - first === 1 && second % board.width > 0);
  return (
    spot.length === PIECES[piece].cells &&
    spot.every((cell) => board.cells[cell] === OPEN) &&
    (spot.length === 1 || joined)
  );
}

/** Pins whose cells are no longer open go. @type {(puzzle: Puzzle, board: Board) => Puzzle} */
export function withBoard({ piece, pins }, board) {
  return { piece, board, pins: pins.filter((pin) => canStand(piece, board, pin)) };
}

/** @type {(puzzle: Puzzle, piece: Piece) => Puzzle} */
export const withPiece = (puzzle, piece) => withBoard({ ...puzzle, piece }, puzzle.board);
