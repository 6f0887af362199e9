export default {
  title: "Share",
  link: "Link to this board",
  asPuzzle: "As a puzzle, with the answer hidden",
  withView: "With the panel, step and placement that are on view",
  embed: "Put it in course notes",
  snippet: "The board without the menus, as HTML",
  copySnippet: "Copy HTML",
  openWhole: "Open in Ceasefire",
  private: "The link itself holds the board. Nothing is uploaded.",
  local:
    "This link works only on this computer. For someone else, export the board, or send the part from # onwards to add to their own address.",
  long: "Some chat apps cut off a link this long. Export the board as text instead.",
};
