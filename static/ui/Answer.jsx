// The two figures, how sure they are, and the way through the placements.

import { answers, caption, editor, solver } from "../app.js";
import { t } from "../text/language.js";
import { Button, TaskStatus } from "./controls.jsx";
import { useValue } from "./hooks.js";
import { Icon } from "./Icon.jsx";

export function Answer() {
  const puzzle = editor.puzzle.value;
  const lesson = caption.value?.puzzle === puzzle && caption.value.words(t());
  return (
    <section class="answer" aria-label={t().answer.label}>
      <Figures />
      <div class="status">
        <Status />
      </div>
      <p class={lesson ? "rules lesson" : "rules"}>{lesson || t().rules[puzzle.piece]}</p>
    </section>
  );
}

function Figures() {
  const words = t().answer;
  const { piece } = editor.puzzle.value;
  const hidden = editor.playing.value;
  const { maximum, proved, upperBound, count, limit, conflicts } = hidden
    ? /** @type {import("../solver/answer.js").Answer} */ ({})
    : answers.current.value;
  const missing = hidden || limit ? "?" : conflicts ? "–" : "…";
  return (
    <div class="figures">
      <p class="maximum">
        <strong data-testid="maximum">{maximum ?? missing}</strong>{" "}
        <span>{t().pieces(piece, maximum)}</span>{" "}
        {upperBound !== undefined && (
          <span class={proved ? "badge proved" : "badge"}>
            {proved && <Icon name="check" />}
            {proved ? words.proved : words.soFar(upperBound)}
          </span>
        )}
      </p>
      <p class="count">
        <strong data-testid="count">{count ?? missing}</strong> <span>{words.ways(count)}</span>
      </p>
    </div>
  );
}

function Status() {
  const words = t().answer;
  const { stage = "maximum", limit, conflicts, count, number } = answers.current.value;
  const status = solver.status.value;
  if (status === "loading") {
    const label = solver.restarts.value ? words.restarting : words.loading;
    return (
      <div class="working at-once">
        <span>{label}</span>
        <progress aria-label={label} value={0.9 * solver.downloaded.value} />
      </div>
    );
  }
  if (status !== "ready") {
    return <Remark text={words[status]} action={words.retry} onClick={() => solver.start()} />;
  }
  if (conflicts) {
    const unpin = () => editor.edit((puzzle) => ({ ...puzzle, pins: [] }));
    return <Remark text={words.conflict} action={t().explore.clearPins} onClick={unpin} />;
  }
  if (editor.playing.value) return <Remark text={words.hidden} />;
  if (number && count) return <Browser number={BigInt(number)} count={BigInt(count)} />;
  if (limit) {
    const stuck = limit === "memory" ? !answers.canHaveMoreMemory.value : limit === "size" && count;
    const text = count ? words.noBrowsing : words.limits[limit](answers.megabytes.value);
    const action = stuck ? undefined : words.keepGoing;
    return <Remark text={text} action={action} onClick={() => answers.keepGoing()} />;
  }
  return (
    <TaskStatus task={answers.solving} label={words.stages[stage]} onStop={() => answers.stop()} />
  );
}

/** @param {{text: string, action?: string, onClick?: () => void}} props */
const Remark = ({ text, action, onClick }) => (
  <div class="remark">
    <span>{text}</span>
    {action && <Button label={action} onClick={onClick} />}
  </div>
);

/** @param {{number: bigint, count: bigint}} props */
function Browser({ number, count }) {
  const words = t().answer;
  const input = useValue(number.toString(), answers.current.value.placement);
  const alone = count === 1n;
  /** @param {{currentTarget: HTMLInputElement}} event */
  const jump = ({ currentTarget }) => {
    const digits = currentTarget.value.normalize("NFKC").replace(/[\s,]/g, "");
    const wanted = /^\d+$/.test(digits) ? BigInt(digits) : 0n;
    const known = wanted >= 1n && wanted <= count;
    currentTarget.setCustomValidity(known ? "" : words.noSuchPlacement);
    if (currentTarget.reportValidity()) answers.browse(wanted);
  };
  return (
    <div class="browser">
      <Button
        kind="bare"
        icon="previous"
        label={words.previous}
        disabled={alone}
        onClick={() => answers.step(-1n)}
      />
      <input
        type="text"
        inputMode="numeric"
        aria-label={words.number}
        ref={input}
        onChange={jump}
      />
      <span class="of">{words.outOf(count.toString())}</span>
      <Button
        kind="bare"
        icon="next"
        label={words.next}
        disabled={alone}
        onClick={() => answers.step(1n)}
      />
      <Button
        kind="plain"
        icon="shuffle"
        label={words.shuffle}
        disabled={alone}
        onClick={() => answers.browse(null)}
      />
    </div>
  );
}
