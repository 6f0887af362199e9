/** @type {typeof import("../en/examples.js").default} */
export default {
  title: "示例",
  lessonsTitle: "教学示例",
  samplesTitle: "题目样例",
  lessons: {
    greedy: {
      title: "贪心为什么不对",
      sentence: "先占第一个空格（角上），就再也放不下别的；空出它，反而能放两个碉堡。",
    },
    colours: {
      title: "数颜色为什么不对",
      sentence: "黑白染色后两种格子各有三个，看似能放三个油铲，但每个油铲都要用到中间两格之一。",
    },
    corners: {
      title: "切掉两个对角",
      sentence:
        "虽然有 62 格，却放不下 31 个油铲：每个油铲两种颜色各占一格，而其中一种只有 30 格。",
    },
    aztec: {
      title: "阿兹特克钻石",
      sentence: "随机看看它的 2²¹⁰ 种铺法：几乎每一种在一个圆之外的四个角上，都冻结成整齐的砖墙。",
    },
    nineQueens: {
      title: "8×8 上的九个皇后",
      sentence: "一根柱子把所在的行和列各分成两段，于是放得下第九个皇后。",
    },
  },
};
