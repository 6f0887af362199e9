import { signal } from "@preact/signals";
import { answers, canShade, editor, gestures, onView } from "../../app.js";
import { OPEN } from "../../model/board.js";
import { Button, Check, Form, Input, SEEDS } from "../../shared/controls.jsx";
import { useOverlay, usePointing, useQuery } from "../../shared/hooks.js";
import { cellName } from "../../shared/phrases.js";
import { TaskStatus } from "../../shared/TaskStatus.jsx";
import { t } from "../../text/language.js";
import { Classes, Sizes } from "./Counts.jsx";

const showingClasses = signal(false);
const showingSizes = signal(false);
const seed = signal("1");

export function ExplorePanel() {
  const words = t().explore;
  const { number } = answers.current.value;
  const { pins } = editor.position.value;
  const pinning = editor.tool.value === "pin";
  return (
    <div class="stack">
      <Check label={words.heat} value={onView.heat} />
      {onView.heat.value && <HeatMap />}
      <Check label={words.showClasses} value={showingClasses} />
      {showingClasses.value && <Classes />}
      <Check label={words.showSizes} value={showingSizes} />
      {showingSizes.value && <Sizes />}
      {canShade.value && <Check label={words.shade} value={onView.shading} />}
      <h2>{words.pinsTitle}</h2>
      <p>{words.pins(pins.length)}</p>
      <div class="row wrap">
        <Button
          icon="pin"
          label={words.placePins}
          pressed={pinning}
          onClick={() => (editor.tool.value = pinning ? "wall" : "pin")}
        />
        <Button label={words.clearPins} disabled={!pins.length} onClick={() => editor.unpin()} />
      </div>
      <h2>{words.sampleTitle}</h2>
      <Form onSubmit={() => answers.browse(null, Number(seed.value))}>
        <div class="fields">
          <Input label={t().seed} value={seed} range={SEEDS} />
          <Button submit label={words.sample} disabled={!number} />
        </div>
      </Form>
    </div>
  );
}

export function HeatMap() {
  usePointing();
  const words = t().explore;
  const { stage, number, count, conflicts } = answers.current.value;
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
      <p class="aside">{words.outlines}</p>
    </>
  );
}
