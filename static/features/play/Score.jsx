import { game } from "../../app.js";
import { t } from "../../text/language.js";
import { grading, total } from "./referee.js";

/** What stands in place of the two figures while a puzzle with regions is unsolved. */
export function Score() {
  const words = t().play;
  const { piece, regions = [] } = game.position.value;
  const grade = grading.result.value?.grade;
  return (
    <div class="figures">
      <p class="maximum">
        <strong>{total.value}</strong> <span>{words.outOf(piece, regions.length)}</span>
      </p>
      <p class="count">
        <strong data-testid="grade">{grade ? words.grades[grade] : "…"}</strong>
      </p>
    </div>
  );
}
