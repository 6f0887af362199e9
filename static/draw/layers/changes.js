import { faded } from "../stage.js";

/** What toggling each cell would do. @type {import("../scene.js").Layer} */
export function drawChanges(stage, { changes = [], badges = true }) {
  const { look } = stage;
  for (const { cell, label, trend, strong } of changes) {
    if (!stage.shows(cell, cell)) continue;
    const colour = trend > 0 ? look.good : trend < 0 ? look.warning : look.ink;
    if (strong) stage.fill(cell, faded(colour, look.mono ? 0.15 : 0.4));
    else if (!badges) continue;
    stage.badge(
      stage.at(cell),
      label,
      strong ? colour : faded(look.ink, 0.72),
      strong ? 0.42 : 0.26,
      look.mono && trend <= 0,
    );
  }
}
