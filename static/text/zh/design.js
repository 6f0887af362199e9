import { countText } from "../counts.js";
import { ways } from "./grammar.js";
import { noun, theme } from "./pieces.js";

/** @type {typeof import("../en/design.js").default} */
export default {
  title: "设计",
  label: "设计工具",
  views: { whatIf: "假如…", find: "寻找棋盘", unique: "变成唯一解" },
  whatIf: {
    intro: "看看切换每个格子后，最大值和方案数会怎样变化。",
    show: "逐格尝试",
    hide: "隐藏",
    noPins: "此功能只看棋盘本身，请先取消固定的棋子。",
    point: "指向格子查看具体数字。",
    tried: (done, cells) => `已尝试 ${done} 格，共 ${cells} 格。`,
    legend: "+1 和 −1 是最大值的变化。最大值不变时，格子显示新的方案数。",
    outcome: (where, open, piece, after, maximum, count) =>
      `${where}${open ? `改为${theme(piece).aWall}` : "清空"}后：${after.proved ? "" : "至少 "}${after.maximum} 个${noun(piece)}（现在 ${maximum}），` +
      `${after.count ? ways(after.count) : "方案数未算出"}${count ? `（现在 ${countText(count)}）` : ""}。`,
  },
  find: {
    ways: "最优方案数",
    maximum: "棋子数",
    walls: "墙数上限",
    any: "不限",
    boards: "棋盘个数",
    seconds: "限时（秒）",
    search: "搜索",
    soFar: (found) => `目前找到 ${found} 个棋盘。`,
    endings: {
      done: (found) => `找到 ${found} 个棋盘，都经过精确计数确认。`,
      undecided: (found) => `找到 ${found} 个棋盘。所有布局都已试过，但有些计数太慢。`,
      exhausted: (found) =>
        found ? `所有布局都已试过，只有这 ${found} 个。` : "这不可能：所有布局都已试过。",
    },
    nearest: "下面这个最接近。",
    print: "打印题目和答案",
    task: (piece, maximum) => `放置 ${maximum} 个${noun(piece)}。`,
    answerKey: "答案",
  },
  unique: {
    intro: "找出少量固定棋子，缺一不可，使最优方案恰好只剩一个。",
    suggest: "给出建议",
    found: (pins) => `再固定 ${pins} 个棋子，就只剩一个最优方案。`,
    apply: (pins) => (pins === 1 ? "固定它" : "固定它们"),
    already: "这个棋盘恰好只有一个最优方案，可以当作谜题。",
  },
};
