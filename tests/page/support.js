import { readFile } from "node:fs/promises";
import { boardRows, positionFromRows } from "../../static/model/board.js";

export const position = (rows, piece = "rook") => positionFromRows(piece, rows.split("/"));
export const picture = ({ board }) => boardRows(board).join("/");
export const readData = async (name) =>
  JSON.parse(await readFile(new URL(`../data/${name}`, import.meta.url)));
