/** @type {typeof import("../en/export.js").default} */
export default {
  title: "导出",
  withAnswer: "包含答案",
  noAnswer: "还没有答案，所以只导出棋盘。",
  unproved: "答案只是目前最优，还没有证明。",
  text: "文本",
  print: "打印",
  pinned: (places) => `固定的棋子：${places}`,
};
