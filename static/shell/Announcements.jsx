// What a screen reader hears.

import {
  answerHidden,
  answers,
  editor,
  game,
  gestures,
  shownPieces,
  solver,
  trying,
} from "../app.js";
import { regionName } from "../model/board.js";
import { answerPhrases, cellName } from "../shared/phrases.js";
import { haltText } from "../shared/TaskStatus.jsx";
import { t } from "../text/language.js";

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
  const { board, piece, pins, regions = [] } = editor.position.value;
  if (cell === null || cell >= board.cells.length) return "";
  /** @param {number[][]} spots */
  const holds = (spots = []) => spots.some((spot) => spot.includes(cell));
  const content = holds(pins)
    ? t().board.pinned(piece)
    : holds(shownPieces.value)
      ? t().pieces.theme(piece).noun
      : t().pieces.theme(piece).kinds[board.cells[cell]];
  const region = regions.findIndex((cells) => cells.includes(cell));
  const parts = [
    trying.value && game.crosses.value.includes(cell) ? t().play.crossed : content,
    ...(region < 0 ? [] : [t().play.region(regionName(region))]),
  ];
  return `${cellName(board, cell)}: ${parts.join(", ")}`;
}

function spokenAnswer() {
  const words = t().answer;
  const { maximum, proved, count, conflicts } = answers.current.value;
  const status = solver.status.value;
  if (status === "unloadable" || status === "crashed") return words[status];
  if (conflicts) return words.conflict;
  const halt = haltText(answers.solving);
  if (answerHidden.value || maximum === undefined || !(proved || halt)) return "";
  const phrases = answerPhrases(editor.position.value.piece, answers.current.value);
  if (halt && !count) phrases.push(halt);
  return phrases.join(", ");
}
