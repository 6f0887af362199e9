// How the game stands, or else the hint, in words and as marks on the board.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EMBEDDED, answers, game, revealed, won } from "../../app.js";
import { Button, Outcome } from "../../shared/controls.jsx";
import { useOverlay, useQuery } from "../../shared/hooks.js";
import { TaskStatus } from "../../shared/TaskStatus.jsx";
import { t } from "../../text/language.js";
import { deal, dealing } from "./dealing.js";
import { clues, hinting, hints } from "./hinting.js";
import { conflicts, goal, grading, total } from "./referee.js";
import { telling } from "./telling.js";

/** The position whose goal was asked for. */
const goalShownFor = signal(/** @type {object | null} */ (null));

/** @param {{shaded?: boolean}} props Whether the attacked cells are shaded even without a hint. */
export function Standing({ shaded = false }) {
  const words = t().play;
  const position = game.position.value;
  const grade = grading.result.value?.grade;
  const told = revealed.value ? undefined : telling();
  const attacked = useAttacked((shaded || Boolean(clues.result.value)) && !won.value);
  useOverlay(revealed.value ? null : { attacked, conflicts: conflicts.value, ...told?.marks });
  // A puzzle that comes after the player has left would take their board away.
  useLayoutEffect(() => () => dealing.reset(), [position]);
  const { height, width } = position.board;
  return (
    <>
      <div class={won.value ? "standing claim won" : "standing claim"} hidden={Boolean(told)}>
        <p role="status" data-testid="play-status">
          {standing()}
        </p>
        {position.regions ? (
          !EMBEDDED && (
            <Button
              kind={won.value ? "primary" : ""}
              label={words.next}
              onClick={() => grade && deal({ piece: position.piece, height, width, grade })}
            />
          )
        ) : (
          <Button
            label={words.showGoal}
            pressed={goalShownFor.value === position}
            disabled={goal.value === undefined || won.value}
            onClick={() => (goalShownFor.value = goalShownFor.value === position ? null : position)}
          />
        )}
      </div>
      <div role="status" data-testid="hint">
        {told && <Told told={told} />}
      </div>
      <TaskStatus task={hinting.value} />
      {hints.result.value?.kind === "level" && <TaskStatus task={answers.solving} />}
      {grading.error.value && <TaskStatus task={grading} />}
      <Outcome name="dealing" result={dealing.error.value ?? undefined}>
        {!["idle", "done"].includes(dealing.state.value) && (
          <TaskStatus task={dealing} label={words.dealing} />
        )}
      </Outcome>
    </>
  );
}

function standing() {
  const [words, position] = [t().play, game.position.value];
  const { piece, regions } = position;
  if (won.value) {
    if (!game.placed.value.length) return words.nothingToDo;
    return regions
      ? words.solved(piece, total.value, game.hints.value)
      : words.won(piece, total.value);
  }
  if (conflicts.value?.length) return t().pieces.theme(piece).conflict;
  if (regions) {
    const grade = grading.result.value?.grade;
    const placed = words.placedOf(piece, total.value, regions.length);
    return grade ? `${words.grades[grade]} · ${placed}` : placed;
  }
  return words.placed(piece, total.value, goalShownFor.value === position ? goal.value : undefined);
}

/** @param {{told: import("./telling.js").Telling}} props */
const Told = ({ told: { lead, steps, ending, next } }) => (
  <div class="claim told">
    <p>{lead}</p>
    {steps && (
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    )}
    {ending && <p>{ending}</p>}
    {next && <p class="aside">{next}</p>}
  </div>
);

/** The cells of the last answer stay until the next comes, which spares a blink at every move.
 * @param {boolean} wanted */
function useAttacked(wanted) {
  const [position, placed] = [game.position.value, game.placed.value];
  const cells = useQuery("attacked", wanted ? { placed } : null).result.value;
  const last = useRef({ position, cells });
  if (cells || !wanted || last.current.position !== position) last.current = { position, cells };
  const taken = new Set([...placed, ...position.pins].flat());
  return last.current.cells?.filter((cell) => !taken.has(cell));
}
