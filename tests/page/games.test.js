import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import { Game } from "../../static/model/game.js";
import { Games } from "../../static/model/games.js";
import { decodeLink, encodeLink } from "../../static/model/link.js";
import { position } from "./support.js";

function storage(text = null) {
  return new Games({ recall: () => text, remember: (_, next) => (text = next) });
}

test("each board keeps its own progress, even when two tabs play by turns", () => {
  const games = storage();
  const boards = ["...", "../.."].map((rows) => position(rows, "queen"));
  const [one, other] = boards.map((board) => new Game(signal(board), games));
  one.mark({ placed: [[1]] });
  other.mark({ crosses: [3] });
  one.countHint();
  const again = boards.map((board) => new Game(signal({ ...board }), games));
  assert.deepEqual(
    again.map((game) => [game.placed.value, game.crosses.value, game.hints.value]),
    [
      [[[1]], [], 1],
      [[], [3], 0],
    ],
  );
});

test("damaged progress is left out", () => {
  const board = position(".X.", "queen");
  const link = encodeLink(board);
  for (const [stored, placed] of [
    ["{", []],
    ["7", []],
    [JSON.stringify([null, { link, placed: [1], crosses: [], hints: 0 }]), []],
    [JSON.stringify([{ link, placed: [[0], [1], [9], []], crosses: [1, -1], hints: 0 }]), [[0]]],
  ]) {
    assert.deepEqual(new Game(signal(board), storage(stored)).marks.value, { placed, crosses: [] });
  }
});

test("a link holds regions, and refuses those that do not match its cells", () => {
  const many = Array.from({ length: 49 }, (_, cell) => [cell]);
  for (const puzzle of [
    {
      ...position("..X/...", "queen"),
      regions: [
        [0, 3],
        [1, 4, 5],
      ],
    },
    { ...position(Array(7).fill(".......").join("/"), "king"), regions: many },
  ]) {
    assert.deepEqual(decodeLink(`${encodeLink(puzzle, true)}).`).position, puzzle);
    assert.throws(() => decodeLink(encodeLink(puzzle).slice(0, -1)), { code: "damaged" });
  }
  assert.match(encodeLink({ ...position(".", "queen"), regions: [[0]] }), /^v1=.*&regions=0$/);
  assert.deepEqual(decodeLink("piece=rook&board=.X..&regions=aBb").position.regions, [[0], [2, 3]]);
  assert.throws(() => decodeLink("board=X&regions="), { code: "damaged" });
  assert.throws(() => decodeLink(`board=${".".repeat(17)}&regions=0`), { code: "oversized" });
});
