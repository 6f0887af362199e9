import { answers, editor, gestures } from "../../app.js";
import { OPEN } from "../../model/board.js";
import { useOverlay, usePointing, useQuery } from "../../shared/hooks.js";
import { cellName } from "../../shared/phrases.js";
import { TaskStatus } from "../../shared/TaskStatus.jsx";
import { t } from "../../text/language.js";

export function HeatMap() {
  usePointing();
  const words = t().explore;
  const { stage, maximum, number, count, conflicts } = answers.current.value;
  const { board } = editor.position.value;
  // Always and never can be known from the counting stage on; the figures, once browsing works.
  const early = stage === "count" || stage === "placements";
  const task = useQuery("heat", number || early ? {} : null, [Boolean(number)]);
  const heat = task.result.value;
  const cell = gestures.pointed.value;
  const asking = cell !== null && board.cells[cell] === OPEN && number;
  const uses = useQuery("uses", asking ? { cell } : null).result.value;
  useOverlay(heat ? { heat } : null);
  if (conflicts) return <p class="aside">{t().answer.conflict}</p>;
  if (!heat && !["idle", "done"].includes(task.state.value)) return <TaskStatus task={task} />;
  if (!heat) return <p class="aside">{words.noHeat}</p>;
  return (
    <>
      <p class="legend">
        <span>
          <i class="always" /> {words.always(heat.always.length)}
        </span>
        <span>
          <i class="never" /> {words.never(heat.never.length)}
        </span>
      </p>
      <p class="readout" aria-live="polite" data-testid="uses">
        {uses && count
          ? words.uses(cellName(board, cell ?? 0), uses, count)
          : heat.shares
            ? words.point
            : words.onlyCertainty}
      </p>
      {Boolean(maximum) && <p class="aside">{words.outlines}</p>}
    </>
  );
}
