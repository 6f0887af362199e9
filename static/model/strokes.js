// Which cells a stroke touches, and which piece it puts down. The editor and the game share these.

import { contains, rowAndColumn, spotsAt } from "./board.js";

/** @import { Board, Position, Spot } from "./board.js" */
/** @typedef {{row: number, column: number}} Point In cells, with fractions. */

/** @type {(board: Board, point: Point) => number | null} */
export function cellAt(board, point) {
  const [row, column] = [Math.floor(point.row), Math.floor(point.column)];
  return contains(board, row, column) ? row * board.width + column : null;
}

/** A point in a cell, nearer the side on which a shape should lie.
 * @type {(board: Board, cell: number, upright?: boolean) => Point} */
export function pointIn(board, cell, upright = false) {
  const [row, column] = rowAndColumn(board, cell);
  return { row: row + (upright ? 0.6 : 0.5), column: column + (upright ? 0.5 : 0.6) };
}

/** @type {(board: Board, from: Point, to: Point) => number[]} */
export function cellsOnLine(board, from, to) {
  const [rows, columns] = [to.row - from.row, to.column - from.column];
  const steps = Math.ceil(4 * Math.max(Math.abs(rows), Math.abs(columns))) || 1;
  const cells = Array.from({ length: steps + 1 }, (_, step) => {
    const part = step / steps;
    return cellAt(board, { row: from.row + rows * part, column: from.column + columns * part });
  });
  return [...new Set(cells)].filter((cell) => cell !== null);
}

/** @type {(board: Board, from: Point, to: Point) => number[]} */
export function cellsInRectangle({ height, width }, from, to) {
  /** @type {(a: number, b: number, size: number) => number[]} */
  const between = (a, b, size) => {
    const first = Math.max(0, Math.floor(Math.min(a, b)));
    const last = Math.min(size - 1, Math.floor(Math.max(a, b)));
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  };
  const columns = between(from.column, to.column, width);
  return between(from.row, to.row, height).flatMap((row) => columns.map((at) => row * width + at));
}

/** Take away the piece where the stroke began, or put one there. A click takes the piece that is
 * shown; otherwise a shape points where the stroke went, preferring free cells.
 * @type {(position: Position, spots: Spot[], stroke: {start: Point, last: Point}, shown?: Spot[]) => Spot[]} */
export function toggled({ piece, board }, spots, { start, last }, shown = []) {
  const cell = cellAt(board, start) ?? 0;
  const others = spots.filter((spot) => !spot.includes(cell));
  if (others.length < spots.length) return others;
  const clicked = cellAt(board, last) === cell;
  const seen = clicked && shown.find((spot) => spot.includes(cell));
  if (seen) return [...spots, seen];
  const [row, column] = rowAndColumn(board, cell);
  const [down, across] = [last.row - row - 0.5, last.column - column - 0.5];
  const taken = new Set(clicked ? spots.flat() : []);
  /** @param {Spot} spot */
  const overlaps = (spot) => Number(spot.some((each) => taken.has(each)));
  /** @param {Spot} spot */
  const pull = (spot) =>
    spot
      .map((each) => rowAndColumn(board, each))
      .reduce((sum, [y, x]) => sum + (y - row) * down + (x - column) * across, 0);
  const [spot] = spotsAt(piece, board, cell).sort(
    (one, other) => overlaps(one) - overlaps(other) || pull(other) - pull(one),
  );
  return spot ? [...spots, spot] : spots;
}
