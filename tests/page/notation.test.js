import assert from "node:assert/strict";
import { test } from "node:test";
import { pieceWithCells, pieceWithMoves } from "../../static/model/notation.js";
import { roughText } from "../../static/text/counts.js";

test("clicked moves become notation, or a name", () => {
  assert.equal(pieceWithMoves({ "1,2": "leap", "2,1": "leap" }), "knight");
  assert.equal(pieceWithMoves({ "0,1": "leap", "1,1": "leap" }), "betza:sWF");
  assert.equal(pieceWithMoves({ "0,2": "ride", "2,0": "leap", "3,3": "ride" }), "betza:sDDvDGG");
  assert.equal(pieceWithMoves({ "0,1": undefined }), null);
});

test("clicked cells become a shape, or a name", () => {
  assert.equal(
    pieceWithCells([
      [3, 4],
      [2, 5],
      [2, 3],
    ]),
    "shape:101/010",
  );
  assert.equal(
    pieceWithCells([
      [5, 1],
      [4, 1],
    ]),
    "domino",
  );
  assert.equal(pieceWithCells([]), null);
});

test("an estimate has few figures, and its range is rounded outwards", () => {
  const plain = (...values) => roughText(...values).replaceAll("\u00a0", " ");
  assert.equal(plain(213.5, 1), "3 × 10²¹³");
  assert.equal(plain(9.999, 1), "1 × 10¹⁰");
  assert.deepEqual(
    [plain(6.5, 2, Math.floor), plain(6.5, 2, Math.ceil)],
    ["3.1 × 10⁶", "3.2 × 10⁶"],
  );
  assert.equal(plain(1.97, 1), "90");
});
