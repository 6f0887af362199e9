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
    intro: (problem) =>
      `粘贴“${problem}”的 C、C++ 或 Python 程序，Ceasefire 会寻找让它出错的最小输入。`,
    editorLabel: (language) => (language ? `${language} 程序` : "程序"),
    language: "编程语言",
    detect: (language) => (language ? `自动识别：${language}` : "自动识别"),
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
    doesNotCompile: (line) => (line ? `程序无法通过编译：见第 ${line} 行。` : "程序无法通过编译。"),
    goTo: (line) => `转到第 ${line} 行`,
    severalCases: "只有一个文件含多组数据时才出错。每组之间都清空状态了吗？",
    smallest: "找到的最小出错输入",
    side: "最大边长",
    seconds: "每次限时（秒）",
    addWheel: "添加 wheel 包",
    pack: "下载测试数据",
  },
  compiler: {
    consent: (megabytes) =>
      `运行 C 和 C++ 需要编译器：要从本站下载 ${megabytes} MB，之后由浏览器保存。你的程序不会离开你的设备。`,
    agree: (megabytes) => `下载（${megabytes} MB）`,
    decline: "暂不下载",
    downloading: (done, all) => `正在下载：${done} / ${all} MB`,
    compiling: "正在编译…",
  },
  cannotRun: {
    title: "本页无法运行这个程序。",
    obstacles: {
      compiler: "编译器出错，或耗尽了时间或内存。",
      exceptions: "它抛出了异常，并且可能想捕获它，而这里无法捕获异常。",
      extension: "它用到了 GCC 的扩展，而这里的编译器 Clang 不支持。",
      language: "它看起来不是 C、C++ 或 Python。如果是，请在下方选择语言。",
      memory: "它需要的内存超过了浏览器的上限。",
      module: "它导入了这里没有的模块。如果是纯 Python 包，请添加它的 wheel 包。",
      noCompiler: "单文件版不含 C 和 C++ 编译器，网站版才有。",
      stack: "它的递归深度超过了这个浏览器的上限。请检查递归是否会终止。",
      system: "它需要浏览器没有的操作系统功能。",
      threads: "它需要多个线程同时运行。",
    },
    instead:
      "这并不说明它的答案有错。请点击“下载测试数据”，自己运行程序，再到“求解数据”中比对输出。",
  },
  caveats: {
    title: "与评测机的不同之处",
    clang: "这里的编译器是 Clang，它的头文件声明的名字可能与 GCC 不同。",
    files: "这里没有可打开的文件：请使用标准输入和标准输出。",
    long: "这里的 long 与 Windows 一样是 4 字节，而多数 Linux 评测机上是 8 字节。long long 总是 8 字节。",
    maxsize: "这里的 Python 是 32 位的：sys.maxsize 为 2,147,483,647，C 的 long 为 4 字节。",
    memory: "空指针或下标越界在这里可能不报错，在评测机上却会崩溃。",
    pythonSpeed: "这里的 Python 要慢好几倍。可以放宽限时，或减小边长。",
    pythonVersion: "这里是 Python 3.14，评测机上的版本可能更旧。",
    speed: "程序在这里运行得稍慢。如果只差一点，可以放宽限时。",
    stack: "这里的栈为 64 MB，最多嵌套一百万层调用。",
    threads: "这里的线程一启动就会一直运行到结束。",
    uninitialised: "未初始化的变量或越界的下标，在这里可能读到不同的值。",
  },
};
