// What the page needs to know of a piece in order to place and draw it. Who attacks whom is for
// Python to say.

import { signal } from "@preact/signals";
import { BETZA, LIMITS, PIECES } from "./facts.js";

/** @typedef {string} Piece A name, or notation such as "betza:WD" or "shape:11/10". */
/** @typedef {[number, number][]} Form Rows and columns from its own corner, in reading order. */
/** @typedef {readonly (readonly [number, number])[]} Steps One of each step and its opposite. */
/** @typedef {"runs" | "cells" | "pairs"} GraphKind */
/** @typedef {{rides: Steps, leaps: Steps, graph: GraphKind | null, paired: boolean}} Traits */

/** @type {Record<Piece, {notation: string} & Traits | undefined>} */
const NAMED = Object.assign(Object.create(null), PIECES);
/** @type {Traits} */
const UNKNOWN = { rides: [], leaps: [], graph: null, paired: false };

/** What Python has told of pieces that have no name. */
const learned = signal(/** @type {Record<Piece, Traits>} */ ({}));

/** @type {(piece: Piece, traits: Traits) => void} */
export function learn(piece, traits) {
  learned.value = { ...learned.peek(), [piece]: traits };
}

/** @param {Piece} piece */
export const isKnown = (piece) => piece in NAMED || piece in learned.value;

/** @type {(piece: Piece) => Traits} */
export const traitsOf = (piece) => NAMED[piece] ?? learned.value[piece] ?? UNKNOWN;

/** The rows of a piece that takes up cells instead of attacking. @param {Piece} piece */
export const shapeOf = (piece) =>
  (NAMED[piece]?.notation ?? piece).match(/^shape:([01/]*1[01/]*)$/)?.[1] ?? null;

/** @param {string} text */
export function isPiece(text) {
  if (text.length > LIMITS.notation) return false;
  if (!shapeOf(text)) return text in NAMED || BETZA.test(text);
  return formsOf(text)[0].every((cell) => Math.max(...cell) < LIMITS.shapeSide);
}

/** Every way to lay the piece, the one as written first. @type {(piece: Piece) => Form[]} */
export function formsOf(piece) {
  const rows = (shapeOf(piece) ?? "1").split("/");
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

/** Which way a run goes, read from left to right. @param {Steps[number]} step */
export const runKind = ([down, across]) =>
  !down ? "row" : !across ? "column" : across < 0 ? "rising" : "falling";

/** To any piece but a rider, a hole is the same as a wall. @param {Piece} piece */
export const mindsHoles = (piece) => traitsOf(piece).rides.length > 0;
