// Everything the page says in English. Errors from Python bring their own English message.

import { countText } from "./counts.js";

/** @import { Piece } from "../model/board.js" */
/** @typedef {Record<string, any>} Values */
/** @typedef {Record<string, (values: Values) => string>} Templates */

const NOUNS = { rook: "blockhouse", domino: "scoop", queen: "queen" };
const WALLS = { rook: "a wall", domino: "water", queen: "a pillar" };
const PROBLEMS = { rook: "Fire Net", domino: "Oil Skimming", queen: "Queen Kingdom" };
const LEFT = { rook: "row run", domino: "light cell", queen: "" };
const RIGHT = { rook: "column run", domino: "dark cell", queen: "" };

/** @type {(number: number | string, noun: string) => string} */
const some = (number, noun) => `${number} ${noun}${String(number) === "1" ? "" : "s"}`;
/** @param {string} count */
const ways = (count) => some(countText(count), "way");
/** @type {(piece: Piece, pins: number) => string} */
const any = (piece, pins) => (pins ? `further ${NOUNS[piece]}` : NOUNS[piece]);
/** @param {number} pins */
const counting = (pins) => (pins ? `, counting your ${some(pins, "pin")},` : "");
/** @param {number} pins */
const beside = (pins) => (pins ? ` beside your ${some(pins, "pin")}` : "");
/** @param {number} pins */
const usable = (pins) => (pins ? "free" : "open");
/** @param {number} pins */
const outset = (pins) => (pins ? `Start with only your ${some(pins, "pin")}` : "Start empty");
/** @param {string} text */
const quoted = (text) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;

export const en = {
  tag: "en",
  otherLanguage: "中文",
  problem: "Problem",
  problems: PROBLEMS,
  /** @type {(piece: Piece, number?: number) => string} */
  pieces: (piece, number) => NOUNS[piece] + (number === 1 ? "" : "s"),
  rules: {
    rook: "No two blockhouses may share a row or column, unless a wall stands between them.",
    domino: "Each scoop covers two neighbouring cells of oil, and scoops may not overlap.",
    queen:
      "No two queens may share a row, column or diagonal, unless a pillar stands between them.",
  },
  menu: "Menu",
  dialogs: {
    examples: "Examples",
    boards: "My boards",
    share: "Share",
    export: "Export",
    help: "Help",
  },
  panelsLabel: "Go deeper",
  panels: { explore: "Explore", why: "Why", judge: "Judge", design: "Design" },
  symmetries: {
    none: "None",
    "left-right": "Left–right",
    "top-bottom": "Top–bottom",
    "half-turn": "Half turn",
    "quarter-turn": "Quarter turn",
  },
  seed: "Seed",
  task: {
    working: "Working…",
    stop: "Stop",
    keepGoing: "Keep going",
    retry: "Try again",
    stopped: "Stopped before the end.",
    noPython: "This needs Python, which is not running.",
    /** @type {Record<"time" | "memory" | "size", (megabytes: number | null) => string>} */
    limits: {
      time: () => "Not finished yet: this can take very long.",
      memory: (megabytes) =>
        megabytes
          ? `Going further needs more than ${megabytes} MB of memory.`
          : "This needs more memory than the page can have.",
      size: () => "Too large for an exact search.",
    },
  },
  close: "Close",
  cancel: "Cancel",
  dismiss: "Dismiss",
  copy: "Copy",
  copied: "Copied.",
  notCopied: "The browser would not let the page copy. Select this and copy it yourself.",
  toCopy: "Text to copy",
  /** @param {string} browsers */
  oldBrowser: (browsers) =>
    `This browser is too old for Ceasefire, which may not work. It needs one of these, or later: ${browsers}.`,
  reload: "Reload",
  updated: "A new version of Ceasefire is ready.",

  answer: {
    label: "Answer",
    proved: "proved",
    /** @param {number} bound */
    soFar: (bound) => `best so far, at most ${bound}`,
    /** @type {(count?: string | null) => string} */
    ways: (count) => (count === "1" ? "way" : "ways"),
    exact: "The exact count",
    /** @param {number} digits */
    digits: (digits) => `All ${digits} digits`,
    spokenCount: ways,
    loading: "Loading Python. You can draw meanwhile.",
    restarting: "Python crashed and is restarting. Your board is safe.",
    unloadable: "Python could not be loaded. Your board is safe.",
    crashed: "Python crashed again. Your board is safe.",
    conflict: "Some pins conflict. They are marked “!”.",
    hidden: "The answer is hidden while you try it yourself.",
    stages: {
      maximum: "Searching…",
      certainty: "Counting…",
      count: "Counting…",
      placements: "Preparing to browse…",
      done: "Preparing to browse…",
    },
    noBrowsing: "The count is exact. Browsing is not available for this board.",
    notBrowsableYet: "The count is exact. Browsing needs more work.",
    previous: "Previous placement",
    next: "Next placement",
    number: "Placement number",
    /** @param {string} count */
    outOf: (count) => `of ${countText(count)}`,
    shuffle: "Shuffle",
    noSuchPlacement: "Type a whole number from 1 to the count.",
  },

  board: {
    region: "Board",
    /** @type {(rows: number, columns: number) => string} */
    label: (rows, columns) =>
      `Board of ${some(rows, "row")} and ${some(columns, "column")}. Arrow keys move; Space uses the tool.`,
    /** @type {(row: number, column: number) => string} */
    cell: (row, column) => `Row ${row}, column ${column}`,
    kinds: {
      rook: ["open", "wall", "hole"],
      domino: ["oil", "water", "hole"],
      queen: ["open", "pillar", "hole"],
    },
    /** @param {string} noun */
    pinned: (noun) => `pinned ${noun}`,
    /** @type {(piece: Piece, tool: import("../model/editor.js").Tool | "play") => string} */
    hint: (piece, tool) =>
      ({
        wall: `Click a cell to place ${WALLS[piece]}.`,
        hole: "A hole takes no piece, but attacks pass over it.",
        erase: "Click or drag to erase.",
        pin: `Click to pin a ${NOUNS[piece]} in place.`,
        move: "Drag to move the board.",
        play: `Click to place or remove a ${NOUNS[piece]}.`,
      })[tool],
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit the board",
  },

  tools: {
    label: "Tools",
    wall: { rook: "Wall", domino: "Water", queen: "Pillar" },
    hole: "Hole",
    erase: "Erase",
    pin: "Pin",
    move: "Move the board",
    undo: "Undo",
    redo: "Redo",
    rows: "Rows",
    columns: "Columns",
    random: "Random",
    clear: "Clear",
    more: "More",
    rotate: "Rotate",
    flipAcross: "Flip left–right",
    flipDown: "Flip top–bottom",
    invert: "Invert",
    rectangles: "Fill rectangles",
    symmetry: "Symmetry",
    density: "Walls, %",
    fill: "Fill from seed",
    /** @param {string} mode */
    switchOff: (mode) => `Switch off: ${mode}`,
    /** @type {(side: number, cells: number) => string} */
    sizeLimits: (side, cells) =>
      `A board has 1 to ${side} cells a side, and at most ${cells} in all.`,
  },

  /** @type {Templates} */
  link: {
    damaged: () => "That link is damaged, perhaps cut short. Your board is unchanged.",
    oversized: () => "That link's board is larger than Ceasefire allows. Your board is unchanged.",
    newer: () =>
      "That link comes from a newer Ceasefire: reload while online. Your board is unchanged.",
    piece: ({ name }) =>
      `The link's piece ${quoted(name)} is not rook, domino or queen. Your board is unchanged.`,
    rows: ({ row, found, expected }) =>
      `Row ${row} of the link has ${some(found, "cell")}, not ${expected}. Your board is unchanged.`,
    symbol: ({ row, symbol }) =>
      `Row ${row} of the link has ${quoted(symbol)}; use . X or o. Your board is unchanged.`,
  },

  examples: {
    lessonsTitle: "Boards that teach",
    samplesTitle: "The judges' samples",
    lessons: {
      greedy: {
        title: "Why greedy fails",
        sentence:
          "Take the first free cell, the corner, and nothing else fits. Leave it empty, and two blockhouses do.",
      },
      colours: {
        title: "Why counting colours fails",
        sentence:
          "Three cells of each chessboard colour promise three scoops, but every scoop needs one of the two middle cells.",
      },
      corners: {
        title: "Two corners cut off",
        sentence:
          "There are 62 cells, yet 31 scoops never fit: each needs one cell of either colour, and one colour has only 30.",
      },
      nineQueens: {
        title: "Nine queens on 8×8",
        sentence:
          "One pillar cuts its row and its column in two, which makes room for a ninth queen.",
      },
    },
  },

  boards: {
    name: "Name for the current board",
    save: "Save",
    saved: "Saved",
    /** @param {number} most */
    recent: (most) => `Recent work (the last ${most}, kept automatically)`,
    none: "Nothing yet.",
    /** @param {string} name */
    delete: (name) => `Delete ${quoted(name)}`,
    /** @param {string} name */
    deleted: (name) => `Deleted ${quoted(name)}.`,
    /** @param {string} name */
    rename: (name) => `Rename ${quoted(name)}`,
    newName: "New name",
    /** @param {string} name */
    update: (name) => `Save the current board over ${quoted(name)}`,
    /** @param {string} name */
    updated: (name) => `Saved the current board over ${quoted(name)}.`,
    backupAside: "A browser may clear what it stores. A file keeps your boards, or moves them.",
    backUp: "Export all",
    restore: "Import",
    /** @param {Record<"added" | "known" | "damaged" | "unsaved", number>} tally */
    restored: ({ added, known, damaged, unsaved }) =>
      [
        `Added ${some(added, "board")}.`,
        known && `Already here: ${known}.`,
        damaged && `Damaged: ${damaged}.`,
        unsaved && `Not saved, as the browser's storage is full or blocked: ${unsaved}.`,
      ]
        .filter(Boolean)
        .join(" "),
    /** @type {Templates} */
    notRestored: {
      foreign: ({ name }) => `${quoted(name)} is not a file of boards exported from here.`,
      newer: ({ name }) => `${quoted(name)} comes from a newer Ceasefire: reload while online.`,
      oversized: ({ name, boards, megabytes }) =>
        `${quoted(name)} is over the limit of ${boards} boards or ${megabytes} MB.`,
    },
    /** @param {string} name */
    damaged: (name) => `${quoted(name)} is damaged.`,
    /** @param {string} name */
    notSaved: (name) =>
      `${quoted(name)} could not be saved: the browser's storage is full or blocked.`,
    draftNotSaved:
      "This board could not be saved: the browser's storage is full or blocked. The address still holds it, so bookmark or share the link.",
    unreadable: "Some stored boards could not be read. They have been left as they are.",
  },

  share: {
    link: "Link to this board",
    asPuzzle: "As a puzzle, with the answer hidden",
    private: "The link itself holds the board. Nothing is uploaded.",
    local:
      "This link works only on this computer. For someone else, export the board, or send the part from # onwards to add to their own address.",
    long: "Some chat apps cut off a link this long. Export the board as text instead.",
  },

  export: {
    withAnswer: "Include the answer",
    noAnswer: "There is no answer yet, so only the board is exported.",
    unproved: "The answer is the best so far, and is not proved.",
    text: "Text",
    print: "Print",
    /** @param {string} places */
    pinned: (places) => `Pinned: ${places}`,
  },

  help: {
    about:
      "Ceasefire finds the most pieces that fit, counts the ways, and shows why no more can. It all runs on your device.",
    shortcuts: [
      ["← ↑ → ↓", "Move on the board (also Home, End, Page Up, Page Down)"],
      ["Space, Enter", "Use the tool here; with Shift, a scoop stands upright"],
      ["Shift + arrows", "Paint as you move"],
      ["Shift + drag, B", "Fill a rectangle; switch rectangles on or off"],
      ["W, H, E, P", "Wall, hole, erase and pin tools"],
      ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
      ["R", "Random board"],
      ["[ ]", "Previous and next placement"],
      ["+ − 0", "Zoom in, zoom out, fit (or use the wheel, or pinch)"],
      ["Right drag", "Move the board (or use two fingers)"],
      ["Touch and hold", "Point at a cell without changing it"],
      ["1 2 3 4", "Explore, Why, Judge, Design"],
      ["Ctrl + V", "Read a judge file or a board from the clipboard"],
      ["?", "This sheet"],
    ],
    singleFile: "Ceasefire as one file",
    wheel: "The Python package",
    notices: "Third-party notices",
    unreachable: "That download needs a connection. Try again when you are online.",
  },

  explore: {
    heatTitle: "Heat map",
    heat: "Show how many best placements use each cell",
    /** @param {number} cells */
    always: (cells) => `always used: ${some(cells, "cell")}`,
    /** @param {number} cells */
    never: (cells) => `never used: ${some(cells, "cell")}`,
    /** @type {(where: string, uses: string, count: string) => string} */
    uses: (where, uses, count) => `${where}: used by ${countText(uses)} of ${countText(count)}.`,
    point: "Point at a cell for its figure.",
    onlyCertainty:
      "Always and never are exact. The figures between them need a board that can be browsed.",
    outlines: "Rings mark the placement that is shown.",
    noHeat: "The heat map needs the count, which has not been reached.",
    pinsTitle: "Pins",
    /** @param {number} pins */
    pins: (pins) =>
      pins
        ? `The figures count only placements that include your ${some(pins, "pin")}.`
        : "Fix a piece in place, and everything is solved again around it.",
    placePins: "Place pins",
    clearPins: "Remove pins",
    sampleTitle: "A random placement that you can repeat",
    sample: "Draw one",
  },

  why: {
    label: "Ways to see why",
    views: { proof: "Proof", graph: "Graph", steps: "Steps", play: "Try it" },
    /** @param {number} pins */
    pinsAside: (pins) => `This is about the cells left free by your ${some(pins, "pin")}.`,
    proof: {
      /** @type {Record<Piece, (figures: Record<"groups" | "pins" | "maximum", number>) => string>} */
      cover: {
        rook: ({ groups, pins, maximum }) =>
          `The board shows ${some(groups, "run")}. A run is a straight stretch with no wall, so it holds only one blockhouse, and every ${usable(pins)} cell lies in one. So${counting(pins)} ${maximum + 1} cannot fit.`,
        domino: ({ groups, pins, maximum }) =>
          `Wherever you lay a ${any("domino", pins)}, it touches a ringed cell. The board has ${some(groups, "ringed cell")} and scoops cannot share one, so${counting(pins)} ${maximum + 1} cannot fit.`,
        queen: ({ groups, pins, maximum }) =>
          `Every ${usable(pins)} cell is in a group, and the board has ${some(groups, "group")}. All cells of a group attack each other, so it holds only one queen, and${counting(pins)} ${maximum + 1} cannot fit.`,
      },
      point: {
        rook: "Point at a run to see its one blockhouse.",
        domino: "Point at a ringed cell to see its one scoop.",
        queen: "Point at a group to see its one queen.",
      },
      /** @type {(piece: Piece, pins: number) => string} */
      noRoom: (piece, pins) => `There is no room for a ${NOUNS[piece]}${beside(pins)}.`,
      /** @param {Record<"bound" | "pins" | "maximum", number>} figures */
      searched: ({ bound, pins, maximum }) =>
        `No short proof was found for this board. Its runs (straight stretches with no pillar) show only that${counting(pins)} at most ${bound} fit. That ${maximum + 1} cannot fit rests on an exhaustive search.`,
      /** @type {(k: number, bound: number) => string} */
      unproved: (k, bound) =>
        `There is no proof yet. So far, the most is known to be at least ${k} and at most ${bound}.`,
    },
    graph: {
      /** @type {Record<string, string>} */
      idea: {
        rook: "Each row run (a letter) and each column run (a number) with an open cell becomes a dot. Each open cell becomes a line between its two runs. Blockhouses are thick lines that share no dot: a matching.",
        domino:
          "The oil is coloured like a chessboard: light cells get letters, dark cells numbers. Each cell of oil becomes a dot, and each possible scoop a line between two. Scoops that do not overlap are thick lines that share no dot: a matching.",
      },
      none: "A queen stands on four lines at once, so no two-sided graph describes her. That is why queens need a search, and the other two problems do not.",
      tooLarge: "This board's graph is too large to read, so only the board is shown.",
      slider: "From the board to the graph",
      /** @type {(left: number, right: number, edges: number) => string} */
      label: (left, right, edges) =>
        `A graph with ${some(left, "dot")} on the left, ${right} on the right, and ${some(edges, "line")}.`,
    },
    steps: {
      back: "Step back",
      forward: "Step forward",
      play: "Play",
      pause: "Pause",
      scrub: "Step",
      tooLarge: "This board is too large to step through: the limit is 2,500 open cells.",
      waiting: "This needs the maximum, which is not proved yet.",
      matchingMethod:
        "These steps are the textbook method of augmenting paths. The solver is faster, and reaches the same maximum.",
      backtrackingMethod:
        "These steps are textbook backtracking; dots mark cells still to try. The solver is faster, and reaches the same maximum.",
      /** @type {Record<string, (piece: Piece, figures: Record<string, number>) => string>} */
      captions: {
        start: (piece, { pins }) =>
          `${outset(pins)}, and try to give each ${LEFT[piece]} a ${NOUNS[piece]} in turn.`,
        room: (piece) => `This ${LEFT[piece]} meets a free ${RIGHT[piece]}.`,
        add: (piece, { total }) => `Put a ${NOUNS[piece]} there. That makes ${total}.`,
        path: (piece, { moved }) =>
          `No free place here, but moving ${some(moved, NOUNS[piece])} along this path would make one.`,
        flip: (_, { total, moved }) =>
          `Flip the path: ${moved} off, ${moved + 1} on. That makes ${total}.`,
        stuck: (piece) => `No path from this ${LEFT[piece]} ends at a free place. It stays empty.`,
        search: (piece, { roots }) =>
          `Search once more from the ${some(roots, `empty ${LEFT[piece]}`)}, and mark all that the paths reach.`,
        cover: (piece, { total, left, right, pins }) =>
          `Keep the ${some(right, `marked ${RIGHT[piece]}`)} and the ${some(left, `unmarked ${LEFT[piece]}`)}. Any ${any(piece, pins)} uses one, so${counting(pins)} ${total} is the most.`,
        full: (piece, { total, pins }) =>
          `Every ${LEFT[piece]}${piece === "rook" ? ` with ${pins ? "a free" : "an open"} cell` : ""} is taken, and any ${any(piece, pins)} needs one. So${counting(pins)} ${total} is the most.`,
        none: (piece, { total, pins }) =>
          `There is no room for a ${NOUNS[piece]}${beside(pins)}, so ${total} is the most.`,
        begin: (_, { pins }) => `${outset(pins)}, and try the cells in reading order.`,
        place: (_, { total, free }) =>
          `Place queen ${total} on the first cell to try. That leaves ${some(free, "cell")} to try.`,
        record: (_, { total }) => `No cell is left to try, and ${total} is the best so far.`,
        prune: (_, { total, runs, record }) =>
          `Prune: ${total} placed, and ${some(runs, "row run")} left to fill, cannot beat ${record}.`,
        back: () => "Back up: lift the last queen, and go on without her cell.",
        skip: (_, { total, steps }) =>
          `The trace stops after ${steps} steps. The full search ends with ${total}.`,
        exhausted: (_, { total, pins }) =>
          `Every choice is tried or pruned, so${counting(pins)} ${total} is the most.`,
      },
    },
    play: {
      /** @type {(piece: Piece, total: number, goal?: number) => string} */
      placed: (piece, total, goal) =>
        `${some(total, NOUNS[piece])} placed. ${goal === undefined ? "How many can you fit?" : `The goal is ${goal}.`}`,
      /** @type {(piece: Piece, total: number) => string} */
      won: (piece, total) => `Well done: ${some(total, NOUNS[piece])}, and no more can fit.`,
      conflict: {
        rook: "Two blockhouses fire at each other along the marked line.",
        domino: "Two scoops overlap at the mark.",
        queen: "Two queens attack each other along the marked line.",
      },
      hint: "Hint",
      showGoal: "Show the goal",
      restart: "Start again",
      follow: "Make this move",
      share: "Copy a puzzle link",
      /** @type {Record<"done" | "add" | "shift" | "never" | "together", (add: string, remove: string) => string>} */
      hints: {
        done: () => "No more can fit.",
        add: (add) => `Add a piece at ${add}: it is free, and a best placement uses it.`,
        shift: (add, remove) =>
          `Adding alone will not reach the most. Shift along the path to gain one: take off ${remove}; put on ${add}.`,
        never: (_, remove) => `Take off ${remove}: it is in no best placement.`,
        together: (_, remove) =>
          `Take off ${remove}: no best placement has it together with what is circled.`,
      },
    },
  },

  judge: {
    label: "Judge tools",
    views: { input: "Answer a file", break: "Break my program" },
    input: "Judge input, or a bare board",
    inputHint: "Paste it here, or drop a file on the page",
    /** @type {(name: string, bytes: number) => string} */
    loaded: (name, bytes) => `Loaded ${name} (${some(bytes, "byte")})`,
    openFile: "Open a file",
    /** @type {(name: string, megabytes: number) => string} */
    tooLarge: (name, megabytes) => `${quoted(name)} is larger than the limit of ${megabytes} MB.`,
    /** @param {string} name */
    unreadable: (name) => `${quoted(name)} could not be read.`,
    /** @type {(piece: Piece, reading: Values) => string} */
    reading: (piece, { cases, open, wall, hole }) =>
      [
        PROBLEMS[piece],
        some(cases, "case"),
        open && `${[...open].join(" or ")} is ${piece === "domino" ? "oil" : "open"}`,
        wall && `${[...wall].join(" or ")} is ${WALLS[piece]}`,
        hole && `${[...hole].join(" or ")} is a hole`,
      ]
        .filter(Boolean)
        .join(", "),
    hashIsOil: "# is oil",
    hashIsWall: "# is a wall",
    overrule: "Read it differently",
    detect: "Detect",
    layout: "Layout",
    layouts: { board: "Bare board", cases: "Size, then rows", counted: "Number of cases first" },
    symbols: { open: "Open", wall: "Wall", hole: "Hole" },
    /** @param {number} number */
    case: (number) => `Case ${number}`,
    earlier: "Earlier cases",
    later: "Later cases",
    copyOutput: "Copy the output",
    downloadOutput: "Download it",
    checkTitle: "Check my output",
    output: "Your program's output",
    compare: "Compare",
    /** @param {number} cases */
    same: (cases) => `Your output is right: ${some(cases, "case")} compared.`,
    /** @type {Templates} */
    differences: {
      wrong: (d) =>
        `Wrong answer in case ${d.case}: expected ${quoted(d.expected)}, found ${quoted(d.found)}. The board shows the right answer.`,
      missing: (d) => `The output stops before case ${d.case}: expected ${quoted(d.expected)}.`,
      extra: (d) => `There is more output after the last case: ${quoted(d.found)}.`,
      wording: (d) =>
        `Right numbers, wrong wording in case ${d.case}: expected ${quoted(d.expected)}, found ${quoted(d.found)}.`,
      spacing: (d) =>
        `Only the spacing differs, first in case ${d.case}: expected ${quoted(d.expected)}, found ${quoted(d.found)}.`,
    },
    break: {
      /** @param {string} problem */
      intro: (problem) =>
        `Paste a Python solution to ${problem}, and Ceasefire looks for the smallest input that breaks it.`,
      editorLabel: "Python program",
      editorHint: "Read standard input, and print the answers",
      noEditor: "The code editor could not be loaded. Reload the page to try again.",
      notSaved: "Your program could not be saved: the browser's storage is full or blocked.",
      run: "Run",
      example: "Load a wrong solution",
      starting: "Starting…",
      /** @param {number} file */
      trying: (file) => `File ${file}…`,
      shrinking: "Shrinking…",
      /** @type {(files: number, cases: number, side: number) => string} */
      passed: (files, cases, side) =>
        `No failure in ${some(files, "file")} (${some(cases, "case")}, up to ${side}×${side}). That is not a proof of correctness.`,
      /** @type {Record<string, (seconds: string) => string>} */
      endings: {
        crash: () => "The program crashed.",
        timeout: (seconds) => `The program timed out: it ran for more than ${seconds} s.`,
        flood: () => "The program flooded its output, and was stopped.",
      },
      severalCases:
        "It fails only with several cases in one file. Is all state reset between them?",
      smallest: "The smallest failing input found",
      side: "Largest size",
      seconds: "Seconds a run",
      addWheel: "Add a wheel",
      pack: "Download tests",
    },
  },

  design: {
    label: "Design tools",
    views: { whatIf: "What if?", find: "Find boards", unique: "Make unique" },
    whatIf: {
      intro: "See what toggling each cell would do to the maximum and the count.",
      show: "Try every cell",
      hide: "Hide",
      noPins: "This works on the board alone. Remove the pins first.",
      point: "Point at a cell for its figures.",
      /** @type {(done: number, cells: number) => string} */
      tried: (done, cells) => `Tried ${done} of ${some(cells, "cell")}.`,
      legend:
        "+1 and −1 are changes to the maximum. Where that stays the same, the cell shows the new count.",
      /** @type {(where: string, open: boolean, piece: Piece, after: Values, maximum: number, count?: string | null) => string} */
      outcome: (where, open, piece, after, maximum, count) =>
        `${where}, ${open ? `with ${WALLS[piece]}` : "opened"}: ${after.proved ? "" : "at least "}${some(after.maximum, NOUNS[piece])} (now ${maximum}), ` +
        `${after.count ? ways(after.count) : "count not reached"}${count ? ` (now ${countText(count)})` : ""}.`,
    },
    find: {
      ways: "Best placements",
      maximum: "Pieces",
      walls: "Most walls",
      any: "any",
      boards: "Boards",
      seconds: "Seconds",
      search: "Search",
      /** @param {number} found */
      soFar: (found) => `${some(found, "board")} found so far.`,
      /** @type {Record<"done" | "undecided" | "exhausted", (found: number) => string>} */
      endings: {
        done: (found) => `Found ${some(found, "board")}, each confirmed by an exact count.`,
        undecided: (found) =>
          `Found ${some(found, "board")}. Every layout was tried, but some were too slow to count.`,
        exhausted: (found) =>
          found
            ? `Every layout was tried, and only ${some(found, "board")} can be made.`
            : "That is impossible: every layout was tried.",
      },
      nearest: "This one came nearest.",
      print: "Print with answer key",
      /** @type {(piece: Piece, maximum: number) => string} */
      task: (piece, maximum) => `Place ${some(maximum, NOUNS[piece])}.`,
      answerKey: "Answer key",
    },
    unique: {
      intro: "Find a few pins, none of them redundant, that leave exactly one best placement.",
      suggest: "Suggest pins",
      /** @param {number} pins */
      found: (pins) => `With ${some(pins, "more pin")}, exactly one best placement is left.`,
      /** @type {(pins: number) => string} */
      apply: (pins) => (pins === 1 ? "Pin it" : "Pin them"),
      already: "This board has exactly one best placement, so it makes a puzzle.",
    },
  },

  /** @type {(caseNumber?: number, line?: number) => string} */
  errorPlace: () => "",
  /** @type {Templates} */
  errors: {
    crashed: () => "Python crashed before this was finished. Please try again.",
    unloadable: () => "Python could not be loaded. Please try again.",
    wheel: ({ name, cause }) => `${quoted(name)} could not be installed: ${cause}`,
  },
};
