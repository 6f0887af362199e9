// What the page needs to know of a piece in order to place and draw it. Who attacks whom is for
// Python to say.

import { PIECES } from "./facts.js";

/** @typedef {string} Piece A name, or notation such as "betza:WD" or "shape:11/10". */
/** @typedef {[number, number][]} Form Rows and columns from its own corner, in reading order. */
/** @typedef {NonNullable<typeof PIECES[Piece]["graph"]>} GraphKind */
/** @typedef {GraphKind | "groups"} ProofKind What a cover is made of. */

/** @param {string} name */
export const isPiece = (name) => Object.hasOwn(PIECES, name);

/** @type {(piece: Piece) => typeof PIECES[Piece]} */
export function traitsOf(piece) {
  if (isPiece(piece)) return PIECES[piece];
  const shape = piece.match(/^shape:(.*)/)?.[1] ?? null;
  return { shape, rides: !shape, graph: null };
}

/** @type {(piece: Piece) => ProofKind} */
export const proofKind = (piece) => traitsOf(piece).graph ?? "groups";

/** Every way to lay the piece, the one as written first. @type {(piece: Piece) => Form[]} */
export function formsOf(piece) {
  const rows = (traitsOf(piece).shape ?? "1").split("/");
  let form = rows.flatMap((cells, row) =>
    [...cells].flatMap((cell, column) =>
      cell === "1" ? /** @type {Form} */ ([[row, column]]) : [],
    ),
  );
  /** @type {Map<string, Form>} */
  const forms = new Map();
  // Transposing and mirroring by turns passes through all eight symmetries of a square.
  for (let step = 0; step < 8; step++) {
    form = inCorner(form);
    forms.set(String(form), form);
    form = form.map(([row, column]) => (step % 2 ? [row, -column] : [column, row]));
  }
  return [...forms.values()];
}

/** @type {(cells: [number, number][]) => Form} */
export function inCorner(cells) {
  const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  /** @type {Form} */
  const form = cells.map(([row, column]) => [row - top, column - left]);
  return form.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
}

/** Pairs of positions in the form that a picture joins: neighbours, and then enough others to make
 * one whole of a shape whose cells lie apart. @type {(form: Form) => [number, number][]} */
export function joints(form) {
  const pairs = form.flatMap(([row, column], to) =>
    form.slice(0, to).map(([fromRow, fromColumn], from) => ({
      from,
      to,
      length: Math.hypot(row - fromRow, column - fromColumn),
    })),
  );
  let parts = form.map((_, at) => at);
  /** @type {[number, number][]} */
  const joined = [];
  for (const { from, to, length } of pairs.sort((one, other) => one.length - other.length)) {
    if (length > 1 && parts[from] === parts[to]) continue;
    joined.push([from, to]);
    parts = parts.map((part) => (part === parts[to] ? parts[from] : part));
  }
  return joined;
}
