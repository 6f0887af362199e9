import { countText } from "../counts.js";
import { ways } from "./grammar.js";

/** @type {typeof import("../en/explore.js").default} */
export default {
  title: "探索",
  heatTitle: "热力图",
  heat: "显示每格被多少个最优方案用到",
  always: (cells) => `总被用到：${cells} 格`,
  never: (cells) => `从不用到：${cells} 格`,
  uses: (where, uses, count) => `${where}：${ways(count)}中有 ${countText(uses)} 种用到。`,
  point: "指向格子查看数字。",
  onlyCertainty: "“总被用到”和“从不用到”是精确的。其余数字只在能浏览方案时才有。",
  outlines: "圈出的是当前显示的方案。",
  noHeat: "热力图需要方案数，目前还没有算出。",
  pinsTitle: "固定棋子",
  pins: (pins) =>
    pins ? `只统计包含这 ${pins} 个固定棋子的方案。` : "固定一个棋子，其余部分会围绕它重新求解。",
  placePins: "固定棋子",
  clearPins: "取消固定",
  sampleTitle: "可复现的随机方案",
  sample: "抽取一个",
};
