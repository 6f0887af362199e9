// Passing notices, and what a screen reader hears.

import { answers, editor, gestures, notice, shownPieces, solver } from "../app.js";
import { t } from "../text/language.js";
import { Button } from "../shared/controls.jsx";
import { useTimeout } from "../shared/hooks.js";
import { answerPhrases, cellName } from "../shared/phrases.js";
import { haltText } from "../shared/TaskStatus.jsx";

const PASSING_MILLISECONDS = 5000;

export function Notice() {
  const shown = notice.value;
  const dismiss = () => (notice.value = null);
  useTimeout(dismiss, shown && !shown.lasting ? PASSING_MILLISECONDS : null, [shown]);
  return (
    <div class="notices" role="alert">
      {shown && (
        <div class="notice">
          <div class="stack">
            <span>{shown.words(t())}</span>
            {shown.selectable && (
              <textarea
                readOnly
                rows={3}
                aria-label={t().toCopy}
                value={shown.selectable}
                onFocus={(event) => event.currentTarget.select()}
              />
            )}
          </div>
          {shown.action && <Button label={shown.action.label(t())} onClick={shown.action.run} />}
          <Button kind="bare" icon="close" label={t().dismiss} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

export const Announcements = () => (
  <div class="unseen">
    <p aria-live="polite" data-testid="spoken-cell">
      {spokenCell()}
    </p>
    <p aria-live="polite" data-testid="spoken-answer">
      {spokenAnswer()}
    </p>
  </div>
);

function spokenCell() {
  const cell = gestures.usingKeys.value ? gestures.pointed.value : null;
  const { board, piece, pins } = editor.puzzle.value;
  if (cell === null || cell >= board.cells.length) return "";
  /** @param {number[][]} spots */
  const holds = (spots = []) => spots.some((spot) => spot.includes(cell));
  const content = holds(pins)
    ? t().board.pinned(t().pieces(piece, 1))
    : holds(shownPieces.value)
      ? t().pieces(piece, 1)
      : t().board.kinds[piece][board.cells[cell]];
  return `${cellName(board, cell)}: ${content}`;
}

function spokenAnswer() {
  const words = t().answer;
  const { maximum, proved, count, conflicts } = answers.current.value;
  const status = solver.status.value;
  if (status === "unloadable" || status === "crashed") return words[status];
  if (conflicts) return words.conflict;
  const halt = haltText(answers.solving);
  if (editor.playing.value || maximum === undefined || !(proved || halt)) return "";
  const phrases = answerPhrases(editor.puzzle.value.piece, answers.current.value);
  if (halt && !count) phrases.push(halt);
  return phrases.join(", ");
}
