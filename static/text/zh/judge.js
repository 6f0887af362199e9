import { OPEN } from "../../model/board.js";
import { quoted } from "../quoting.js";
import { theme, title } from "./pieces.js";

/** @type {typeof import("../en/judge.js").default} */
export default {
  title: "评测",
  label: "评测工具",
  views: { input: "求解数据", break: "对拍找错" },
  input: "评测输入，或单个棋盘",
  inputHint: "粘贴到这里，或把文件拖到页面上",
  loaded: (name, bytes) => `已载入 ${name}（${bytes} 字节）`,
  openFile: "打开文件",
  tooLarge: (name, megabytes) => `${quoted(name)}超过了 ${megabytes} MB 的上限。`,
  unreadable: (name) => `无法读取${quoted(name)}。`,
  reading: (piece, { cases, open, wall, hole }) =>
    [
      title(piece),
      `${cases} 组数据`,
      open && `${[...open].join(" 或 ")} 是${theme(piece).kinds[OPEN]}`,
      wall && `${[...wall].join(" 或 ")} 是${theme(piece).aWall}`,
      hole && `${[...hole].join(" 或 ")} 是洞`,
    ]
      .filter(Boolean)
      .join("，"),
  hashIsOil: "# 是油",
  hashIsWall: "# 是墙",
  overrule: "换一种读法",
  detect: "自动识别",
  layout: "格式",
  layouts: { board: "只有棋盘", cases: "先大小，后各行", counted: "开头是组数" },
  symbols: { open: "空地", wall: "墙", hole: "洞" },
  case: (number) => `第 ${number} 组`,
  earlier: "前几组",
  later: "后几组",
  copyOutput: "复制标准输出",
  downloadOutput: "下载",
  checkTitle: "检查我的输出",
  output: "你的程序的输出",
  compare: "比较",
  same: (cases) => `输出正确：比较了 ${cases} 组数据。`,
  differences: {
    wrong: (d) =>
      `第 ${d.case} 组答案错误：应为${quoted(d.expected)}，实际是${quoted(d.found)}。棋盘上是正确答案。`,
    missing: (d) => `输出在第 ${d.case} 组之前就结束了：应为${quoted(d.expected)}。`,
    extra: (d) => `最后一组之后还有多余的输出：${quoted(d.found)}。`,
    wording: (d) =>
      `第 ${d.case} 组数字正确，但格式不对：应为${quoted(d.expected)}，实际是${quoted(d.found)}。`,
    spacing: (d) =>
      `只有空白不同，最早在第 ${d.case} 组：应为${quoted(d.expected)}，实际是${quoted(d.found)}。`,
  },
  break: {
    intro: (problem) => `粘贴“${problem}”的 Python 程序，Ceasefire 会寻找让它出错的最小输入。`,
    editorLabel: "Python 程序",
    editorHint: "从标准输入读入，并输出答案",
    noEditor: "无法加载代码编辑器，请刷新后重试。",
    notSaved: "无法保存你的程序：浏览器存储已满或被禁用。",
    run: "运行",
    example: "载入一个错误解法",
    starting: "正在启动…",
    trying: (file) => `第 ${file} 个文件…`,
    shrinking: "正在缩小…",
    passed: (files, cases, side) =>
      `在 ${files} 个文件（${cases} 组数据，最大 ${side}×${side}）中没有发现错误。这并不能证明程序正确。`,
    endings: {
      crash: () => "程序运行出错。",
      timeout: (seconds) => `程序超时：运行超过了 ${seconds} 秒。`,
      flood: () => "程序输出过多，已被终止。",
    },
    severalCases: "只有一个文件含多组数据时才出错。每组之间都清空状态了吗？",
    smallest: "找到的最小出错输入",
    side: "最大边长",
    seconds: "每次限时（秒）",
    addWheel: "添加 wheel 包",
    pack: "下载测试数据",
  },
};
