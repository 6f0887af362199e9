import { pieceGlyph } from "../glyphs.js";

/** @type {import("../scene.js").Layer} */
export function drawPieces(stage, { pieces = [], heat, puzzle: { pins } }) {
  const { art, board } = stage;
  for (const spots of [heat ? [] : pieces, pins].filter((each) => each.length)) {
    if (stage.detailed) {
      for (const spot of spots) {
        if (!stage.shows(spot[0], spot[0])) continue;
        stage.stamp(spot[0], pieceGlyph(art, spot, board.width));
        if (spots === pins) stage.stamp(spot[0], art.glyphs.pin);
      }
    } else {
      stage.overview(spots === pins ? [...pins] : spots, (brush) => {
        // Two shades tell upright dominoes from flat ones.
        const colours =
          spots === pins ? [art.ink, art.ink] : [art.flat.piece, `${art.flat.piece}b0`];
        const [flat, upright] = colours.map(brush);
        for (const spot of spots) spot.forEach(spot[1] - spot[0] > 1 ? upright : flat);
      });
    }
  }
}
