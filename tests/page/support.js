import { readFile } from "node:fs/promises";
import { boardRows, puzzleFromRows } from "../../static/model/board.js";

export const puzzle = (rows, piece = "rook") => puzzleFromRows(piece, rows.split("/"));
export const picture = ({ board }) => boardRows(board).join("/");
export const readData = async (name) =>
  JSON.parse(await readFile(new URL(`../data/${name}`, import.meta.url)));
