import { HOLE, WALL } from "../../model/board.js";

/** Floor, grid, walls and holes. @type {import("../scene.js").Layer} */
export function drawTerrain(stage) {
  const { look, board, context, size, x, y } = stage;
  const [width, height] = [board.width * size, board.height * size];
  const line = Math.max(1, Math.round(stage.ratio));
  context.fillStyle = "#8a8578";
  context.fillRect(x - 2 * line, y - 2 * line, width + 4 * line, height + 4 * line);
  if (!stage.detailed) {
    return stage.overview(board, (brush) => {
      const brushes = [look.floor[0], look.flat.wall, look.flat.hole].map(brush);
      board.cells.forEach((kind, cell) => brushes[kind](cell));
    });
  }
  context.fillStyle = look.floor[0];
  context.fillRect(x, y, width, height);
  stage.eachCell((cell, row, column) => (row + column) % 2 && stage.fill(cell, look.floor[1]));
  context.fillStyle = look.grid;
  for (let row = stage.top + 1; row < stage.bottom; row++) {
    context.fillRect(x, y + row * size, width, line);
  }
  for (let column = stage.left + 1; column < stage.right; column++) {
    context.fillRect(x + column * size, y, line, height);
  }
  stage.eachCell((cell) => {
    if (board.cells[cell] === WALL) stage.stamp(cell, look.wall);
    if (board.cells[cell] === HOLE) stage.stamp(cell, look.hole);
  });
}
