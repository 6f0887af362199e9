import { shapeOf } from "../../model/pieces.js";
import { problemOf, themeOf } from "../../model/problems.js";

/** @import { Piece } from "../../model/pieces.js" */
/** @import { Theme } from "../../model/problems.js" */
/** @import { ThemeWords } from "../en/pieces.js" */

const PROBLEMS = { firenet: "火力网", oil: "捞油", queens: "皇后王国" };

/** @type {(open: string, wall: string) => Pick<ThemeWords, "kinds" | "aWall" | "wallTool">} */
const terrain = (open, wall) => ({ kinds: [open, wall, "洞"], aWall: wall, wallTool: wall });

/** @type {Record<Exclude<Theme, "plain">, ThemeWords>} */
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
};

/** @type {typeof import("../en/pieces.js").OTHERS} */
const OTHERS = {
  bishop: { noun: "象", rules: "两个象不能在同一斜线上，除非中间隔着墙。" },
  king: { noun: "国王", rules: "两个国王不能相邻，斜着相邻也不行。" },
  knight: { noun: "马", rules: "两个马不能相隔一个“日”字。马可以跳过墙。" },
  amazon: {
    noun: "亚马逊",
    rules: "亚马逊兼有皇后和马的走法，不能互相攻击。墙只挡得住皇后的走法。",
  },
  nightrider: {
    noun: "夜骑士",
    rules: "夜骑士沿同一方向连走马步，直到落点是墙为止，不能互相攻击。",
  },
};
/** @type {Record<Piece, string>} */
const SHAPES = {
  "shape:11/10": "L 形三格块",
  "shape:111": "直三格块",
  "shape:11/11": "方块",
  "shape:111/010": "T 形四格块",
  "shape:111/100": "L 形四格块",
};
const OWN_MOVES = {
  noun: "棋子",
  rules: "棋子不能互相攻击。圆点表示可越过一切的跳跃，箭头表示连走到墙为止。",
};
const OWN_SHAPE = { noun: "拼块", rules: "每个拼块按这个形状盖住空格，可以旋转或翻转，不能重叠。" };

/** @type {(piece: Piece) => ThemeWords} */
export function theme(piece) {
  const look = themeOf(piece);
  if (look !== "plain") return THEMES[look];
  const named = Object.entries(OTHERS).find(([name]) => name === piece)?.[1];
  const words = named ?? (shapeOf(piece) ? OWN_SHAPE : OWN_MOVES);
  return { ...terrain("空地", "墙"), ...words, conflict: `两个${words.noun}在标记处冲突。` };
}
/** @param {Piece} piece */
export const noun = (piece) => theme(piece).noun;
/** @param {Piece} piece */
export function title(piece) {
  const problem = problemOf(piece);
  return problem ? PROBLEMS[problem.id] : piece in OTHERS ? noun(piece) : (SHAPES[piece] ?? piece);
}

/** @type {typeof import("../en/pieces.js").default} */
export default {
  problems: PROBLEMS,
  more: "更多",
  others: "更多棋子",
  shapes: SHAPES,
  maker: {
    title: "自己设计",
    kinds: { moves: "走法", shape: "形状" },
    movesHelp:
      "点击星星周围的格子：点一次是跳跃，可越过一切（圆点）；再点是连走到墙为止（箭头）；再点则取消。",
    turning: "纵向与横向走法相同",
    square: (down, across, move) =>
      `向${down < 0 ? "上" : "下"} ${Math.abs(down)} 格、向${across < 0 ? "左" : "右"} ${Math.abs(across)} 格：${{ leap: "跳跃", ride: "连走", none: "不能走" }[move ?? "none"]}`,
    shapeHelp: "点击格子画出形状。格子不必相连，放置时可以旋转或翻转。",
    use: "使用这个棋子",
  },
  theme,
  title,
  counted: (piece) => `个${noun(piece)}`,
};
