export default {
  title: "Examples",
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
    aztec: {
      title: "The Aztec diamond",
      sentence:
        "Shuffle its 2²¹⁰ tilings. Nearly every one freezes into plain brickwork at the four corners, outside a circle.",
    },
    nineQueens: {
      title: "Nine queens on 8×8",
      sentence:
        "One pillar cuts its row and its column in two, which makes room for a ninth queen.",
    },
  },
};
