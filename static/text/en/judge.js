import { OPEN } from "../../model/board.js";
import { quoted } from "../quoting.js";
import { some } from "./grammar.js";
import { theme, title } from "./pieces.js";

/** @import { Piece } from "../../model/pieces.js" */
/** @import { Templates } from "../language.js" */

export default {
  title: "Judge",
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
  /** @type {(piece: Piece, reading: import("../../python/messages.js").HowRead) => string} */
  reading: (piece, { cases, open, wall, hole }) =>
    [
      title(piece),
      some(cases, "case"),
      open && `${[...open].join(" or ")} is ${theme(piece).kinds[OPEN]}`,
      wall && `${[...wall].join(" or ")} is ${theme(piece).aWall}`,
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
      `Paste a solution to ${problem} in C, C++ or Python, and Ceasefire looks for the smallest input that breaks it.`,
    /** @param {string | null} language */
    editorLabel: (language) => (language ? `${language} program` : "Program"),
    language: "Language",
    /** @param {string | null} language */
    detect: (language) => (language ? `Detect: ${language}` : "Detect"),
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
    /** @type {Record<string, (seconds: number) => string>} */
    endings: {
      crash: () => "The program crashed.",
      timeout: (seconds) => `The program timed out: it ran for more than ${seconds} s.`,
      flood: () => "The program flooded its output, and was stopped.",
    },
    /** @param {number | null} line */
    doesNotCompile: (line) =>
      line ? `The program does not compile: see line ${line}.` : "The program does not compile.",
    /** @param {number} line */
    goTo: (line) => `Go to line ${line}`,
    severalCases: "It fails only with several cases in one file. Is all state reset between them?",
    smallest: "The smallest failing input found",
    side: "Largest size",
    seconds: "Seconds a run",
    addWheel: "Add a wheel",
    pack: "Download tests",
  },
  compiler: {
    /** @param {number} megabytes */
    consent: (megabytes) =>
      `C and C++ need a compiler: a download of ${megabytes} MB from this site, which your browser then keeps. Your program stays on your device.`,
    /** @param {number} megabytes */
    agree: (megabytes) => `Download (${megabytes} MB)`,
    decline: "Not now",
    /** @type {(done: number, all: number) => string} */
    downloading: (done, all) => `Downloading: ${done} of ${all} MB`,
    compiling: "Compiling…",
  },
  cannotRun: {
    title: "The page cannot run this program.",
    obstacles: {
      compiler: "The compiler failed, or ran out of time or memory.",
      exceptions: "It throws an exception and may mean to catch it. None can be caught here.",
      extension: "It uses an extension of GCC that the compiler here, Clang, lacks.",
      language: "It does not look like C, C++ or Python. If it is, choose its language below.",
      memory: "It needs more memory than the browser gives.",
      module: "It imports a module that is not here. For a pure-Python package, add its wheel.",
      noCompiler: "The one-file page has no compiler for C and C++; the website has one.",
      stack: "Its recursion goes deeper than this browser allows. Check that it has an end.",
      system: "It needs something from an operating system that a browser lacks.",
      threads: "It needs threads that run side by side.",
    },
    instead:
      "That says nothing about its answers. Press “Download tests”, run it on them yourself, and compare its output under “Answer a file”.",
  },
  caveats: {
    title: "Unlike on your judge",
    clang: "The compiler is Clang, whose headers may declare other names than GCC's do.",
    files: "There are no files to open here: use standard input and output.",
    long: "long has 4 bytes here, as on Windows, and 8 on most Linux judges. long long always has 8.",
    maxsize: "Python has 32 bits here: sys.maxsize is 2,147,483,647, and a C long has 4 bytes.",
    memory: "A null pointer or an index out of range may go unnoticed here, and crash there.",
    pythonSpeed: "Python is several times slower here. Raise the seconds, or lower the size.",
    pythonVersion: "This is Python 3.14. Your judge may have an older one.",
    speed: "Programs run somewhat slower here. If it is a near miss, raise the seconds.",
    stack: "The stack holds 64 MB here, or a million nested calls.",
    threads: "A thread runs to its end here as soon as it is started.",
    uninitialised: "An unset variable or an index out of range may read other values here.",
  },
};
