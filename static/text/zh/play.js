import { noun } from "./pieces.js";

/** @type {typeof import("../en/play.js").default} */
export default {
  placed: (piece, total, goal) =>
    `已放 ${total} 个${noun(piece)}。${goal === undefined ? "你最多能放几个？" : `目标是 ${goal} 个。`}`,
  won: (piece, total) => `成功！${total} 个${noun(piece)}，不可能再多了。`,
  hint: "提示",
  showGoal: "显示目标",
  restart: "重新开始",
  follow: "照这样走",
  share: "复制谜题链接",
  hints: {
    done: () => "不可能再多了。",
    add: (add) => `在 ${add} 放一个：那里可用，而且有最优方案用到它。`,
    shift: (add, remove) =>
      `只添加达不到最多。沿路径挪动可以多放一个：拿走 ${remove}，放上 ${add}。`,
    never: (_, remove) => `拿走 ${remove}：它不在任何最优方案里。`,
    together: (_, remove) => `拿走 ${remove}：没有最优方案同时包含它和圈出的棋子。`,
  },
};
