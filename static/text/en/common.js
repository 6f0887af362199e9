export default {
  tag: "en",
  otherLanguage: "中文",
  tagline: "Draw walls, and see the most pieces that fit, in how many ways, and why no more can.",
  problem: "Problem",
  menu: "Menu",
  panelsLabel: "Go deeper",
  /** @type {Record<string, string>} */
  panelSummaries: {
    explore: "See which cells the best placements use, fix a piece, or count in other ways.",
    why: "See the proof, and watch the textbook algorithm find it.",
    play: "Solve a puzzle by reasoning, with hints that explain.",
    judge: "Wrong Answer? Get the right output, or the smallest board that breaks your program.",
    design: "Try every wall, or search for boards with the answer that you want.",
  },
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

  /** @type {(caseNumber?: number, line?: number) => string} */
  errorPlace: () => "",
};
