/** @type {typeof import("../en/common.js").default} */
export default {
  tag: "zh-Hans",
  otherLanguage: "EN",
  problem: "题目",
  menu: "菜单",
  panelsLabel: "深入了解",
  symmetries: {
    none: "无",
    "left-right": "左右对称",
    "top-bottom": "上下对称",
    "half-turn": "旋转 180°",
    "quarter-turn": "旋转 90°",
  },
  seed: "随机种子",
  task: {
    working: "计算中…",
    stop: "停止",
    keepGoing: "继续计算",
    retry: "重试",
    stopped: "已中途停止。",
    noPython: "这需要 Python，而它没有运行。",
    limits: {
      time: () => "还没算完：这可能要很久。",
      memory: (megabytes) =>
        megabytes ? `继续计算需要超过 ${megabytes} MB 内存。` : "所需内存超过了网页能用的上限。",
      size: () => "棋盘太大，无法精确搜索。",
    },
  },
  close: "关闭",
  cancel: "取消",
  dismiss: "知道了",
  copy: "复制",
  copied: "已复制。",
  notCopied: "浏览器不允许本页复制。请选中下面的文字后自行复制。",
  toCopy: "要复制的文字",
  oldBrowser: (browsers) =>
    `这个浏览器太旧，Ceasefire 可能无法运行。至少需要以下版本之一：${browsers}。`,
  reload: "刷新",
  updated: "Ceasefire 的新版本已就绪。",

  errorPlace: (caseNumber, line) => {
    const place = [caseNumber && `第 ${caseNumber} 组`, line && `文件第 ${line} 行`].filter(
      Boolean,
    );
    return place.length ? `${place.join("，")}：` : "";
  },
};
