import { shapeOf } from "../../model/pieces.js";
import { some } from "./grammar.js";
import { aNoun, noun, theme } from "./pieces.js";

/** @import { Piece } from "../../model/pieces.js" */

export default {
  region: "Board",
  /** @type {(rows: number, columns: number) => string} */
  label: (rows, columns) =>
    `Board of ${some(rows, "row")} and ${some(columns, "column")}. Arrow keys move; Space uses the tool.`,
  /** @type {(row: number, column: number) => string} */
  cell: (row, column) => `Row ${row}, column ${column}`,
  /** @param {Piece} piece */
  pinned: (piece) => `pinned ${noun(piece)}`,
  /** @type {(piece: Piece, tool: import("../../model/editor.js").Tool | "piece" | "cross") => string} */
  hint: (piece, tool) =>
    ({
      wall: `Click a cell to place ${theme(piece).aWall}.`,
      hole: "A hole takes no piece, but attacks pass over it.",
      point: "Tap a cell to point at it. Choose a tool to edit.",
      erase: "Click or drag to erase.",
      pin: `Click to pin ${aNoun(piece)} in place.`,
      move: "Drag to move the board.",
      piece: `Click to place or remove ${aNoun(piece)}. ${shapeOf(piece) ? "Right-click" : "Drag or right-click"} to cross cells out.`,
      cross: "Click or drag to cross cells out, or to wipe crosses.",
    })[tool],
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit the board",
};
