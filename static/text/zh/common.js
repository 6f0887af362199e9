/** @type {typeof import("../en/common.js").default} */
export default {
  tag: "zh-Hans",
  otherLanguage: "EN",
  tagline: "画上墙，立刻看到最多能放几个棋子、有多少种放法，以及为什么不能再多。",
  problem: "题目",
  menu: "菜单",
  panelsLabel: "深入了解",
  panelSummaries: {
    explore: "看最优方案用到哪些格子，固定棋子，或换种方式计数。",
    why: "查看证明，并观看教科书算法如何找到它。",
    play: "靠推理解开谜题，提示会讲明道理。",
    judge: "Wrong Answer？得到正确输出，或找出让程序出错的最小棋盘。",
    design: "试遍每一堵墙，或搜索具有指定答案的棋盘。",
  },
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
