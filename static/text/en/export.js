export default {
  title: "Export",
  withAnswer: "Include the answer",
  noAnswer: "There is no answer yet, so only the board is exported.",
  unproved: "The answer is the best so far, and is not proved.",
  text: "Text",
  print: "Print",
  /** @param {string} places */
  pinned: (places) => `Pinned: ${places}`,
};
