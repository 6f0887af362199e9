import { faded } from "../stage.js";

/** @import { Layer } from "../scene.js" */

const HOT = "#f0642d";
const SHADES = 16;

/** @param {number} share */
const shade = (share) => faded(HOT, 0.12 + 0.7 * share);

/** @type {Layer} */
export function drawHeat(stage, { heat }) {
  if (!heat) return;
  const { shares, always, never } = heat;
  if (stage.detailed) {
    return stage.eachCell((cell) => shares?.[cell] && stage.fill(cell, shade(shares[cell])));
  }
  stage.overview(heat, (brush) => {
    const brushes = Array.from({ length: SHADES + 1 }, (_, step) => brush(shade(step / SHADES)));
    shares?.forEach((share, cell) => share && brushes[Math.round(share * SHADES)](cell));
    always.forEach(brush(HOT));
    never.forEach(brush(stage.look.accent));
  });
}

/** The placement in outline, which leaves the colours beneath it in view. @type {Layer} */
export function drawOutlines(stage, { heat, pieces = [] }) {
  if (!heat || !pieces.length) return;
  const { look } = stage;
  if (!stage.detailed) {
    // The pieces' own picture is kept under the list itself, so this one goes under a member.
    return stage.overview(pieces[0], (brush) => {
      const paint = brush(faded(look.ink, 0.35));
      for (const [cell] of pieces) paint(cell);
    });
  }
  for (const spot of pieces.filter((each) => stage.showsPiece(each))) {
    stage.outline(spot, 0.43);
    stage.stroke(look.ink, 0.035);
  }
}

/** A diamond for always, a cross for never, and the exact figure where it fits. @type {Layer} */
export function drawCertainty(stage, { heat }) {
  if (!heat || !stage.detailed) return;
  const { look, context } = stage;
  /** @type {(cells: number[], outlines: number[][]) => void} */
  const mark = (cells, outlines) => {
    context.beginPath();
    for (const cell of cells.filter((each) => stage.shows(each, each))) {
      for (const points of outlines) {
        context.moveTo(...stage.at(cell, points[0], points[1]));
        for (let at = 2; at < points.length; at += 2) {
          context.lineTo(...stage.at(cell, points[at], points[at + 1]));
        }
      }
    }
  };
  mark(heat.always, [[0.5, 0.22, 0.7, 0.42, 0.5, 0.62, 0.3, 0.42]]);
  context.fillStyle = look.ink;
  context.fill();
  mark(heat.never, [
    [0.36, 0.36, 0.64, 0.64],
    [0.64, 0.36, 0.36, 0.64],
  ]);
  stage.stroke(faded(look.ink, 0.7), 0.05);
  const { uses } = heat;
  stage.eachCell((cell) => {
    if (uses?.[cell]) stage.badge(stage.at(cell, 0.5, 0.79), String(uses[cell]), look.ink, 0.24);
  });
}
