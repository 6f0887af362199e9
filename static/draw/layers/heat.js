import { SIZES } from "../../model/facts.js";
import { faded } from "../stage.js";

/** @import { Layer } from "../scene.js" */

const SHADES = 16;

/** @type {Layer} */
export function drawHeat(stage, { heat }) {
  if (!heat) return;
  const { shares, always, never } = heat;
  const { look } = stage;
  const { leastHeat, mostHeat } = SIZES;
  /** @param {number} share */
  const shade = (share) => faded(look.heat, leastHeat + (mostHeat - leastHeat) * share);
  if (stage.detailed) {
    return stage.eachCell((cell) => shares?.[cell] && stage.fill(cell, shade(shares[cell])));
  }
  stage.overview(heat, (brush) => {
    const brushes = Array.from({ length: SHADES + 1 }, (_, step) => brush(shade(step / SHADES)));
    shares?.forEach((share, cell) => share && brushes[Math.round(share * SHADES)](cell));
    always.forEach(brush(look.heat));
    never.forEach(brush(look.accent));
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
export function drawCertainty(stage, { heat, badges = true }) {
  if (!heat || !stage.detailed) return;
  const { look } = stage;
  for (const kind of /** @type {const} */ (["always", "never"])) {
    for (const cell of heat[kind]) if (stage.shows(cell, cell)) stage.stamp(cell, look.marks[kind]);
  }
  if (!badges) return;
  const { uses } = heat;
  stage.eachCell((cell) => {
    if (uses?.[cell]) stage.badge(stage.at(cell, 0.5, 0.79), String(uses[cell]), look.ink, 0.24);
  });
}
