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
    severalCases: "It fails only with several cases in one file. Is all state reset between them?",
    smallest: "The smallest failing input found",
    side: "Largest size",
    seconds: "Seconds a run",
    addWheel: "Add a wheel",
    pack: "Download tests",
  },
};
