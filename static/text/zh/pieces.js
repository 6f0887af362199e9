import { problemOf, themeOf } from "../../model/problems.js";

/** @import { Piece } from "../../model/pieces.js" */
/** @import { Theme } from "../../model/problems.js" */
/** @import { ThemeWords } from "../en/pieces.js" */

const PROBLEMS = { firenet: "火力网", oil: "捞油", queens: "皇后王国" };

/** @type {(open: string, wall: string) => Pick<ThemeWords, "kinds" | "aWall" | "wallTool">} */
const terrain = (open, wall) => ({ kinds: [open, wall, "洞"], aWall: wall, wallTool: wall });

/** @type {Record<Theme, ThemeWords>} */
const THEMES = {
  forts: {
    ...terrain("空地", "墙"),
    noun: "碉堡",
    rules: "两个碉堡不能在同一行或同一列，除非中间隔着墙。",
    conflict: "两个碉堡沿标出的线互相射击。",
  },
  scoops: {
    ...terrain("油", "海水"),
    noun: "油铲",
    rules: "每个油铲盖住相邻的两格油，油铲不能重叠。",
    conflict: "两个油铲在标记处重叠。",
  },
  crowns: {
    ...terrain("空地", "柱子"),
    noun: "皇后",
    rules: "两个皇后不能在同一行、同一列或同一斜线上，除非中间隔着柱子。",
    conflict: "两个皇后沿标出的线互相攻击。",
  },
  plain: {
    ...terrain("空地", "墙"),
    noun: "棋子",
    rules: "两个棋子不能重叠，也不能互相攻击。",
    conflict: "两个棋子在标记处冲突。",
  },
};

/** @param {Piece} piece */
export const theme = (piece) => THEMES[themeOf(piece)];
/** @param {Piece} piece */
export const noun = (piece) => theme(piece).noun;
/** @param {Piece} piece */
export function title(piece) {
  const problem = problemOf(piece);
  return problem ? PROBLEMS[problem.id] : piece;
}

/** @type {typeof import("../en/pieces.js").default} */
export default { problems: PROBLEMS, theme, title, counted: (piece) => `个${noun(piece)}` };
