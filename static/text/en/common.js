export default {
  tag: "en",
  otherLanguage: "中文",
  problem: "Problem",
  menu: "Menu",
  panelsLabel: "Go deeper",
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
