// The two figures, and how sure they are.

import { answerHidden, answers, caption, dialog, editor } from "../../app.js";
import { EMBEDDED, solver, trying } from "../../app.js";
import { problemOf } from "../../model/problems.js";
import { Icon } from "../../shared/Icon.jsx";
import { Remark, TaskStatus } from "../../shared/TaskStatus.jsx";
import { countText, estimateText, isLong, roughText } from "../../text/counts.js";
import { t } from "../../text/language.js";
import { Diagram } from "../pieces/index.js";
import { Score } from "../play/index.js";
import { Browser } from "./Browser.jsx";

export function Answer() {
  const position = editor.position.value;
  // An example's sentence may quote the answer.
  const captioned = caption.value?.position === position && !answerHidden.value;
  const lesson = estimateRemark() ?? (captioned && caption.value?.words(t()));
  const unsolved = answerHidden.value && position.regions;
  const rules =
    editor.playing.value && position.regions
      ? t().play.rules(position.piece)
      : t().pieces.theme(position.piece).rules;
  return (
    <section class="answer" aria-label={t().answer.label}>
      {!EMBEDDED && <p class="tagline">{t().tagline}</p>}
      {unsolved ? <Score /> : <Figures />}
      <div class="status">
        <Status />
      </div>
      <p class={lesson ? "rules lesson" : "rules"}>
        {!problemOf(position.piece) && <Diagram piece={position.piece} />}
        {lesson || rules}
      </p>
    </section>
  );
}

function Figures() {
  const words = t().answer;
  const { piece } = editor.position.value;
  const hidden = answerHidden.value;
  const { maximum, proved, upperBound, count, estimate, conflicts } = hidden
    ? /** @type {import("../../python/answer.js").Answer} */ ({})
    : answers.current.value;
  const missing = hidden || answers.halted.value ? "?" : conflicts ? "–" : "…";
  const figure = (
    <strong data-testid="count" data-value={count ?? undefined}>
      {count ? countText(count) : missing}
    </strong>
  );
  return (
    <div class="figures">
      <p class="maximum">
        <strong data-testid="maximum">{maximum ?? missing}</strong>{" "}
        <span>{t().pieces.counted(piece, maximum)}</span>{" "}
        {upperBound !== undefined && (
          <span class={proved ? "badge proved" : "badge"}>
            {proved && <Icon name="check" />}
            {proved ? words.proved : words.soFar(upperBound)}
          </span>
        )}
      </p>
      <p class="count">
        {count && isLong(count) ? (
          <button
            type="button"
            title={words.digits(count.length)}
            aria-haspopup="dialog"
            onClick={() => (dialog.value = "count")}
          >
            {figure}
          </button>
        ) : Array.isArray(estimate) ? (
          <Estimated logarithms={estimate} />
        ) : (
          figure
        )}{" "}
        <span>{words.ways(count)}</span>
      </p>
    </div>
  );
}

/** @param {{logarithms: number[]}} props */
const Estimated = ({ logarithms }) => (
  <>
    <strong data-testid="count" hidden />
    <em data-testid="estimate">{t().answer.about(estimateText(logarithms))}</em>
  </>
);

/** What stands in place of the rules while there is only an estimate. */
function estimateRemark() {
  const { estimate } = answers.current.value;
  if (!estimate || answerHidden.value) return null;
  if (estimate === "failed") return t().answer.noEstimate;
  return t().answer.range(
    roughText(estimate[1], 2, Math.floor),
    roughText(estimate[2], 2, Math.ceil),
  );
}

function Status() {
  const words = t().answer;
  const { stage = "maximum", conflicts, count, number } = answers.current.value;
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
    return <Remark text={words[status]} action={t().task.retry} onClick={() => solver.start()} />;
  }
  if (conflicts) {
    const action = editor.guarded.value ? undefined : t().explore.clearPins;
    return <Remark text={words.conflict} action={action} onClick={() => editor.unpin()} />;
  }
  if (trying.value) return <Remark text={answerHidden.value ? words.hidden : t().play.found} />;
  if (number && count) return <Browser number={number} count={count} />;
  const { solving } = answers;
  const unbrowsable = solving.canGoOn.value ? words.notBrowsableYet : words.noBrowsing;
  const halt = count && !solving.error.value ? unbrowsable : undefined;
  return <TaskStatus task={solving} label={words.stages[stage] ?? t().task.working} halt={halt} />;
}
