// What a link holds beside its board: the open panel, the step and the placement on view.

import { answers, editor, onView, openPanel, panel } from "../../app.js";
import { decodePlacement, encodePlacement } from "../../model/link.js";

/** The fields to add to a link, each after an ampersand. */
export function viewFields() {
  const position = editor.position.value;
  const { number, placement } = answers.current.value;
  const [open, stepped] = [panel.value, onView.step.value];
  const stepping = open === "why" && onView.why.value === "steps";
  const fields = {
    panel: open,
    view: open === "why" && onView.why.value,
    step: stepping && stepped.position === position && stepped.at,
    heat: open === "explore" && Number(onView.heat.value),
    shade: Number(onView.shading.value),
    placement:
      !stepping && number && number !== "1" && placement && encodePlacement(position, placement),
  };
  return Object.entries(fields)
    .map(([name, value]) => (value ? `&${name}=${value}` : ""))
    .join("");
}

/** A field that makes no sense is passed over, so that the board still opens.
 * @param {string} fragment */
export function showView(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const position = editor.position.value;
  const [open, view] = [fields.get("panel"), fields.get("view")];
  if (open && ["explore", "why", "judge", "design"].includes(open)) {
    openPanel(open);
    onView.heat.value = fields.has("heat");
  }
  if (view === "proof" || view === "graph" || view === "steps") onView.why.value = view;
  onView.step.value = { position, at: Math.max(0, parseInt(fields.get("step") ?? "") || 0) };
  onView.shading.value = fields.has("shade");
  const placement = decodePlacement(position, fields.get("placement") ?? "");
  if (placement) answers.showWhenReady(placement);
}
