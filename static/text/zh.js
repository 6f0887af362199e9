// Everything the page says in Simplified Chinese, including the errors that come from Python.

import { countText } from "./counts.js";

const NOUNS = { rook: "碉堡", domino: "油铲", queen: "皇后" };
const WALLS = { rook: "墙", domino: "海水", queen: "柱子" };
const PROBLEMS = { rook: "火力网", domino: "捞油", queen: "皇后王国" };
const LEFT = { rook: "横段", domino: "浅色格", queen: "" };
const RIGHT = { rook: "竖段", domino: "深色格", queen: "" };

/** @param {string} count */
const ways = (count) => `${countText(count)} 种方案`;
/** @param {number} pins */
const further = (pins) => (pins ? "再放的" : "");
/** @param {number} pins */
const counting = (pins) => (pins ? `算上 ${pins} 个固定棋子，` : "");
/** @param {number} pins */
const beside = (pins) => (pins ? `除了 ${pins} 个固定棋子，` : "");
/** @param {number} pins */
const usable = (pins) => (pins ? "可用格" : "空格");
/** @param {number} pins */
const outset = (pins) => (pins ? `从 ${pins} 个固定棋子开始` : "从空棋盘开始");
/** @param {string} text */
const quoted = (text) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;

/** @type {typeof import("./en.js").en} */
export const zh = {
  tag: "zh-Hans",
  otherLanguage: "EN",
  problem: "题目",
  problems: PROBLEMS,
  pieces: (piece) => `个${NOUNS[piece]}`,
  rules: {
    rook: "两个碉堡不能在同一行或同一列，除非中间隔着墙。",
    domino: "每个油铲盖住相邻的两格油，油铲不能重叠。",
    queen: "两个皇后不能在同一行、同一列或同一斜线上，除非中间隔着柱子。",
  },
  menu: "菜单",
  dialogs: { examples: "示例", boards: "我的棋盘", share: "分享", export: "导出", help: "帮助" },
  panelsLabel: "深入了解",
  panels: { explore: "探索", why: "为什么", judge: "评测", design: "设计" },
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

  answer: {
    label: "答案",
    proved: "已证明",
    soFar: (bound) => `目前最优，至多 ${bound}`,
    ways: () => "种方案",
    exact: "精确的方案数",
    digits: (digits) => `全部 ${digits} 位`,
    spokenCount: ways,
    loading: "正在加载 Python，你可以先画棋盘。",
    restarting: "Python 崩溃了，正在重启。棋盘不受影响。",
    unloadable: "无法加载 Python。棋盘不受影响。",
    crashed: "Python 再次崩溃。棋盘不受影响。",
    conflict: "有固定的棋子互相冲突，已用“!”标出。",
    hidden: "自己动手时，答案会隐藏。",
    stages: {
      maximum: "搜索中…",
      certainty: "计数中…",
      count: "计数中…",
      placements: "正在准备浏览…",
      done: "正在准备浏览…",
    },
    noBrowsing: "方案数是精确的，但这个棋盘无法逐个浏览方案。",
    notBrowsableYet: "方案数是精确的。逐个浏览还需要继续计算。",
    previous: "上一个方案",
    next: "下一个方案",
    number: "方案序号",
    outOf: (count) => `/ ${countText(count)}`,
    shuffle: "随机",
    noSuchPlacement: "请输入 1 到方案数之间的整数。",
  },

  board: {
    region: "棋盘",
    label: (rows, columns) => `${rows} 行 ${columns} 列的棋盘。方向键移动，空格键使用工具。`,
    cell: (row, column) => `第 ${row} 行第 ${column} 列`,
    kinds: {
      rook: ["空地", "墙", "洞"],
      domino: ["油", "海水", "洞"],
      queen: ["空地", "柱子", "洞"],
    },
    pinned: (noun) => `固定了一${noun}`,
    hint: (piece, tool) =>
      ({
        wall: `点击格子放置${WALLS[piece]}。`,
        hole: "洞里不能放棋子，但挡不住攻击。",
        erase: "点击或拖动来擦除。",
        pin: `点击格子固定一个${NOUNS[piece]}。`,
        move: "拖动来移动棋盘。",
        play: `点击格子放置或拿走${NOUNS[piece]}。`,
      })[tool],
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示整个棋盘",
  },

  tools: {
    label: "工具",
    wall: WALLS,
    hole: "洞",
    erase: "擦除",
    pin: "固定",
    move: "移动棋盘",
    undo: "撤销",
    redo: "重做",
    rows: "行数",
    columns: "列数",
    random: "随机棋盘",
    clear: "清空",
    more: "更多",
    rotate: "旋转",
    flipAcross: "左右翻转",
    flipDown: "上下翻转",
    invert: "反转",
    rectangles: "矩形填充",
    symmetry: "对称",
    density: "墙的比例 %",
    fill: "按种子生成",
    switchOff: (mode) => `关闭：${mode}`,
    sizeLimits: (side, cells) => `棋盘每边 1 到 ${side} 格，总共至多 ${cells} 格。`,
  },

  link: {
    damaged: () => "链接已损坏，可能被截断了。你的棋盘没有改动。",
    oversized: () => "链接中的棋盘超出了大小限制。你的棋盘没有改动。",
    newer: () => "链接来自更新版本的 Ceasefire，请联网后刷新。你的棋盘没有改动。",
    piece: ({ name }) =>
      `链接中的棋子${quoted(name)}不是 rook、domino 或 queen。你的棋盘没有改动。`,
    rows: ({ row, found, expected }) =>
      `链接的第 ${row} 行有 ${found} 格，应为 ${expected} 格。你的棋盘没有改动。`,
    symbol: ({ row, symbol }) =>
      `链接的第 ${row} 行含有${quoted(symbol)}，只能使用 . X 或 o。你的棋盘没有改动。`,
  },

  examples: {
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
      nineQueens: {
        title: "8×8 上的九个皇后",
        sentence: "一根柱子把所在的行和列各分成两段，于是放得下第九个皇后。",
      },
    },
  },

  boards: {
    name: "当前棋盘的名称",
    save: "保存",
    saved: "已保存",
    recent: (most) => `最近编辑（自动保留最近 ${most} 个）`,
    none: "还没有。",
    delete: (name) => `删除${quoted(name)}`,
    deleted: (name) => `已删除${quoted(name)}。`,
    rename: (name) => `重命名${quoted(name)}`,
    newName: "新名称",
    update: (name) => `用当前棋盘覆盖${quoted(name)}`,
    updated: (name) => `已用当前棋盘覆盖${quoted(name)}。`,
    backupAside: "浏览器可能会清除存储的内容。导出为文件可以备份或转移棋盘。",
    backUp: "全部导出",
    restore: "导入",
    restored: ({ added, known, damaged, unsaved }) =>
      [
        `已添加 ${added} 个棋盘。`,
        known && `${known} 个已经存在。`,
        damaged && `${damaged} 个已损坏。`,
        unsaved && `${unsaved} 个无法保存：浏览器存储已满或被禁用。`,
      ]
        .filter(Boolean)
        .join(""),
    notRestored: {
      foreign: ({ name }) => `${quoted(name)}不是从这里导出的棋盘文件。`,
      newer: ({ name }) => `${quoted(name)}来自更新版本的 Ceasefire，请联网后刷新。`,
      oversized: ({ name, boards, megabytes }) =>
        `${quoted(name)}超过了 ${boards} 个棋盘或 ${megabytes} MB 的上限。`,
    },
    damaged: (name) => `${quoted(name)}已损坏。`,
    notSaved: (name) => `无法保存${quoted(name)}：浏览器存储已满或被禁用。`,
    draftNotSaved:
      "无法保存当前棋盘：浏览器存储已满或被禁用。网址里仍有这个棋盘，请收藏或分享链接。",
    unreadable: "有些已存的棋盘无法读取，已原样保留。",
  },

  share: {
    link: "这个棋盘的链接",
    asPuzzle: "作为谜题，隐藏答案",
    private: "棋盘就在链接里，不会上传任何内容。",
    local:
      "这个链接只能在这台电脑上打开。要给别人，请导出棋盘，或把从 # 开始的部分发给对方，加在他们自己的网址后面。",
    long: "有些聊天软件会截断这么长的链接，建议改为导出文本。",
  },

  export: {
    withAnswer: "包含答案",
    noAnswer: "还没有答案，所以只导出棋盘。",
    unproved: "答案只是目前最优，还没有证明。",
    text: "文本",
    print: "打印",
    pinned: (places) => `固定的棋子：${places}`,
  },

  help: {
    about:
      "Ceasefire 求出最多能放多少棋子、有多少种方案，以及为什么不能再多。所有计算都在你的设备上进行。",
    shortcuts: [
      ["← ↑ → ↓", "在棋盘上移动（也可用 Home、End、Page Up、Page Down）"],
      ["空格、Enter", "在此处使用工具；按住 Shift 可竖放油铲"],
      ["Shift + 方向键", "边移动边绘制"],
      ["Shift + 拖动、B", "填充矩形；开关矩形填充"],
      ["W、H、E、P", "墙、洞、擦除、固定"],
      ["Ctrl + Z、Ctrl + Y", "撤销、重做"],
      ["R", "随机棋盘"],
      ["[ ]", "上一个、下一个方案"],
      ["+ − 0", "放大、缩小、显示全部（也可用滚轮或双指缩放）"],
      ["右键拖动", "移动棋盘（也可用双指）"],
      ["长按", "指向格子而不改动它"],
      ["1 2 3 4", "探索、为什么、评测、设计"],
      ["Ctrl + V", "从剪贴板读入评测数据或棋盘"],
      ["?", "本帮助"],
    ],
    singleFile: "单文件版",
    wheel: "Python 包",
    notices: "第三方声明",
    unreachable: "这项下载需要联网，请联网后重试。",
  },

  explore: {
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
  },

  why: {
    label: "理解的方式",
    views: { proof: "证明", graph: "二分图", steps: "单步", play: "自己试" },
    pinsAside: (pins) => `以下只讨论 ${pins} 个固定棋子之外仍可用的格子。`,
    proof: {
      cover: {
        rook: ({ groups, pins, maximum }) =>
          `棋盘上画出了 ${groups} 段，每段是不含墙的一条直线。每个${usable(pins)}都在某一段里，而一段只能放一个碉堡，所以${counting(pins)}放不下 ${maximum + 1} 个。`,
        domino: ({ groups, pins, maximum }) =>
          `${further(pins)}油铲无论放在哪里，都会碰到带圈的格子。带圈的格子只有 ${groups} 个，又不能共用，所以${counting(pins)}放不下 ${maximum + 1} 个。`,
        queen: ({ groups, pins, maximum }) =>
          `${usable(pins)}被分成 ${groups} 组。同一组的格子两两互相攻击，只能放一个皇后，所以${counting(pins)}放不下 ${maximum + 1} 个。`,
      },
      point: {
        rook: "指向一段，查看其中唯一的碉堡。",
        domino: "指向带圈的格子，查看它唯一的油铲。",
        queen: "指向一组，查看其中唯一的皇后。",
      },
      noRoom: (piece, pins) => `${beside(pins)}这里放不下任何${NOUNS[piece]}。`,
      searched: ({ bound, pins, maximum }) =>
        `没有为这个棋盘找到简短的证明。${counting(pins)}数不含柱子的直线段只能说明至多放 ${bound} 个；放不下 ${maximum + 1} 个是穷举搜索得出的。`,
      unproved: (k, bound) => `还没有证明。目前知道能放 ${k} 个，且不会超过 ${bound} 个。`,
    },
    graph: {
      idea: {
        rook: "每个含空格的横段（字母）和竖段（数字）变成一个点，每个空格变成连接它所在两段的边。碉堡就是没有公共点的粗边，即一个匹配。",
        domino:
          "油像国际象棋棋盘那样染成两色：浅色格用字母，深色格用数字。每格油变成一个点，每个可能的油铲变成一条边。互不重叠的油铲就是没有公共点的粗边，即一个匹配。",
      },
      none: "皇后同时位于四条线上，无法用二分图描述。所以皇后需要搜索，另外两题不需要。",
      tooLarge: "这个棋盘的图太大，看不清楚，所以只显示棋盘。",
      slider: "从棋盘到二分图",
      label: (left, right, edges) =>
        `二分图：左边 ${left} 个点，右边 ${right} 个点，共 ${edges} 条边。`,
    },
    steps: {
      back: "上一步",
      forward: "下一步",
      play: "播放",
      pause: "暂停",
      scrub: "步骤",
      tooLarge: "棋盘太大，无法单步演示：上限是 2500 个空格。",
      waiting: "这需要最大值，目前还没有证明。",
      matchingMethod:
        "演示用的是教科书上的增广路算法（匈牙利算法）。实际的求解器更快，得到的最大值相同。",
      backtrackingMethod:
        "演示用的是教科书上的回溯法，圆点是还没试的格子。实际的求解器更快，得到的最大值相同。",
      captions: {
        start: (piece, { pins }) =>
          `${outset(pins)}，依次尝试给每个${LEFT[piece]}安排一个${NOUNS[piece]}。`,
        room: (piece) => `这个${LEFT[piece]}连着一个空闲的${RIGHT[piece]}。`,
        add: (piece, { total }) => `在那里放一个${NOUNS[piece]}。现在共 ${total} 个。`,
        path: (piece, { moved }) =>
          `这里没有空位，但沿这条路径挪动 ${moved} 个${NOUNS[piece]}就能腾出一个。`,
        flip: (_, { total, moved }) =>
          `翻转路径：拿走 ${moved} 个，放上 ${moved + 1} 个。现在共 ${total} 个。`,
        stuck: (piece) => `从这个${LEFT[piece]}出发的路径都到不了空位，只好空着。`,
        search: (piece, { roots }) =>
          `从 ${roots} 个空着的${LEFT[piece]}再搜索一次，标记路径能到达的所有地方。`,
        cover: (piece, { total, left, right, pins }) =>
          `留下 ${right} 个被标记的${RIGHT[piece]}和 ${left} 个未标记的${LEFT[piece]}。任何${further(pins)}${NOUNS[piece]}都要占用其中之一，所以${counting(pins)}最多 ${total} 个。`,
        full: (piece, { total, pins }) =>
          `每个${piece === "rook" ? `含${usable(pins)}的` : ""}${LEFT[piece]}都已占用，而任何${further(pins)}${NOUNS[piece]}都需要一个，所以${counting(pins)}最多 ${total} 个。`,
        none: (piece, { total, pins }) =>
          `${beside(pins)}这里放不下任何${NOUNS[piece]}，所以最多 ${total} 个。`,
        begin: (_, { pins }) => `${outset(pins)}，按阅读顺序尝试各个格子。`,
        place: (_, { total, free }) =>
          `把第 ${total} 个皇后放在第一个待试的格子上。还剩 ${free} 格待试。`,
        record: (_, { total }) => `没有待试的格子了，${total} 个是目前最好的结果。`,
        prune: (_, { total, runs, record }) =>
          `剪枝：已放 ${total} 个，只剩 ${runs} 个横段可放，不可能超过 ${record} 个。`,
        back: () => "回溯：拿走最后一个皇后，不用她的格子继续尝试。",
        skip: (_, { total, steps }) => `演示到 ${steps} 步为止。完整搜索的结果是 ${total} 个。`,
        exhausted: (_, { total, pins }) =>
          `所有选择都已试过或剪掉，所以${counting(pins)}最多 ${total} 个。`,
      },
    },
    play: {
      placed: (piece, total, goal) =>
        `已放 ${total} 个${NOUNS[piece]}。${goal === undefined ? "你最多能放几个？" : `目标是 ${goal} 个。`}`,
      won: (piece, total) => `成功！${total} 个${NOUNS[piece]}，不可能再多了。`,
      conflict: {
        rook: "两个碉堡沿标出的线互相射击。",
        domino: "两个油铲在标记处重叠。",
        queen: "两个皇后沿标出的线互相攻击。",
      },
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
    },
  },

  judge: {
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
        PROBLEMS[piece],
        `${cases} 组数据`,
        open && `${[...open].join(" 或 ")} 是${piece === "domino" ? "油" : "空地"}`,
        wall && `${[...wall].join(" 或 ")} 是${WALLS[piece]}`,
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
  },

  design: {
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
        `${where}${open ? `改为${WALLS[piece]}` : "清空"}后：${after.proved ? "" : "至少 "}${after.maximum} 个${NOUNS[piece]}（现在 ${maximum}），` +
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
      task: (piece, maximum) => `放置 ${maximum} 个${NOUNS[piece]}。`,
      answerKey: "答案",
    },
    unique: {
      intro: "找出少量固定棋子，缺一不可，使最优方案恰好只剩一个。",
      suggest: "给出建议",
      found: (pins) => `再固定 ${pins} 个棋子，就只剩一个最优方案。`,
      apply: (pins) => (pins === 1 ? "固定它" : "固定它们"),
      already: "这个棋盘恰好只有一个最优方案，可以当作谜题。",
    },
  },

  errorPlace: (caseNumber, line) => {
    const place = [caseNumber && `第 ${caseNumber} 组`, line && `文件第 ${line} 行`].filter(
      Boolean,
    );
    return place.length ? `${place.join("，")}：` : "";
  },
  errors: {
    crashed: () => "Python 在完成之前崩溃了，请重试。",
    unloadable: () => "无法加载 Python，请重试。",
    wheel: ({ name, cause }) => `无法安装${quoted(name)}：${cause}`,
    limit_time: () => "还没得到精确答案，时间就用完了。",
    limit_memory: () => "还没得到精确答案，内存就用完了。",
    limit_size: () => "棋盘太大，无法得到精确答案。",
    empty: () => "这里没有棋盘。",
    too_large: ({ height, width, side, cells }) =>
      `${height}×${width} 的棋盘太大：每边至多 ${side} 格，总共至多 ${cells} 格。`,
    file_too_large: ({ megabytes }) => `文件超过了 ${megabytes} MB 的上限。`,
    row_length: ({ row, found, expected }) =>
      `棋盘第 ${row} 行有 ${found} 格，应为 ${expected} 格。`,
    symbol: ({ symbol, row, column, known }) =>
      `棋盘第 ${row} 行第 ${column} 列的${quoted(symbol)}不是已知的符号（${known}）。`,
    symbol_unclear: ({ symbol }) =>
      `${quoted(symbol)}在有的题里可用，在有的题里是墙：请指明哪些符号是空地，哪些是墙。`,
    cell_blank: () => "有一格是空白的：每一格都需要一个符号。",
    cell_long: ({ text }) => `${quoted(text)}不是一格：每一格只能有一个符号。`,
    symbol_twice: ({ symbol }) => `${quoted(symbol)}被指定了两种含义。`,
    size_expected: ({ text }) => `这里应是棋盘的大小，实际是${quoted(text)}。`,
    cases_expected: ({ text }) => `这里应是数据组数，实际是${quoted(text)}。`,
    rows_missing: ({ found, expected }) => `棋盘有 ${found} 行，应为 ${expected} 行。`,
    cells_missing: ({ found, expected }) =>
      `文字似乎有残缺：棋盘有 ${found} 格，应为 ${expected} 格。`,
    damaged_sample: ({ found, expected, sample_line, sample_row }) =>
      `这像是一份残缺的样例：只有 ${found} 格，应为 ${expected} 格。样例第 ${sample_line} 行${quoted(sample_row)}少了一格。`,
    numbers_expected: ({ expected, text }) => `这里应是 ${expected} 个数，实际是${quoted(text)}。`,
    list_short: ({ found, expected }) => `应列出 ${expected} 个格子，只有 ${found} 个。`,
    list_off_board: ({ row, column, height, width, first }) =>
      `第 ${row} 行第 ${column} 列在 ${height}×${width} 的棋盘之外（从 ${first} 数起）。`,
    unclosed: () => "有括号没有闭合，可能缺了几行。",
    spaces_unclear: () => "各行的缩进或间隔不一致：空格可能是格子，也可能没有含义。",
    size_or_board: ({ text }) => `${quoted(text)}可能是空棋盘的大小，也可能是两行格子。`,
    size_alone: ({ text }) => `${quoted(text)}只是棋盘的大小，下面没有棋盘。`,
    run_on_too_long: ({ digits }) => `换行丢失了，而超过 ${digits} 个数字的文字无法恢复换行。`,
    link_damaged: () => "链接已损坏或不完整。",
    link_newer: () => "这个链接来自更新的版本。",
    no_such_case: ({ cases }) => `没有这一组：共有 ${cases} 组数据。`,
    cases_missing: ({ found, expected }) =>
      `应有 ${expected} 组数据，文件在 ${found} 组之后就结束了。`,
    trailing: ({ text }) => `最后一组之后有多余的${quoted(text)}。`,
    ambiguous: () => "换行丢失了，这段文字有不止一种读法。",
    one_board: ({ found }) => `应只有一个棋盘，实际有 ${found} 个。`,
    choice: ({ value, known }) => `${quoted(value)}不在可选范围内：${known}。`,
    wanted: ({ name, value }) => `${name} 不能是 ${value}。`,
    wrong_encoding: ({ encoding }) => `文件不是 ${encoding} 编码。`,
    betza: ({ text, letters }) =>
      `此处应为走法，却是${quoted(text)}：请用字母 ${letters}；重复一次表示可连走，前加 s 或 v 表示只限横向或纵向`,
    shape_symbol: ({ symbol }) => `形状中不能有${quoted(symbol)}：请用 0 和 1 写出各行，如 shape:11/10`,
    shape_empty: () => "形状中没有格子：请用 0 和 1 写出各行，如 shape:11/10",
    shape_too_large: ({ height, width, side }) => `${height}×${width} 的形状太大：每边最多 ${side} 格`,
    notation_too_long: ({ most }) => `棋子的记法最多 ${most} 个字符`,
    too_large_for_piece: ({ piece, cells }) => `${piece} 最多只能有 ${cells} 个空格`,
    off_board: ({ cell }) => `格子 (${cell.join(", ")}) 在棋盘之外。`,
    pin_misplaced: ({ cell }) => `(${cell.join(", ")}) 处的棋子形状不对，或不在空地上。`,
    pins_conflict: ({ first, second }) =>
      `(${first.join(", ")}) 和 (${second.join(", ")}) 处的棋子互相冲突。`,
    no_such_placement: ({ count }) => `方案的序号是 1 到 ${count}。`,
    not_best: () => "这不是最优方案之一。",
    impossible_maximum: ({ maximum, most }) =>
      `这样的棋盘放不下 ${maximum} 个棋子：不可能超过 ${most} 个。`,
    impossible_count: ({ count, pieces, spots, most }) =>
      `这样的棋盘不会有 ${count} 种最优方案：${pieces} 个棋子放在 ${spots} 个位置上，不可能超过 ${most} 种。`,
    worker_lost: () => "工作进程在完成之前中断了，可能是内存不足。",
    no_dask: () => "使用集群需要 Dask：请安装 ceasefire[cluster]。",
    no_scheduler: ({ address, cause }) => `${address} 处没有 Dask 调度器应答：${cause}`,
    not_square: () => "旋转 90° 对称需要正方形棋盘。",
  },
};
