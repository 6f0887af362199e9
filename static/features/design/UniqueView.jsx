import { answers, editor, startPlaying } from "../../app.js";
import { onWire } from "../../python/answer.js";
import { Button } from "../../shared/controls.jsx";
import { useOverlay, useTask } from "../../shared/hooks.js";
import { TaskStatus } from "../../shared/TaskStatus.jsx";
import { copyPuzzleLink } from "../../shared/transfer.js";
import { t } from "../../text/language.js";

export function UniqueView() {
  const words = t().design.unique;
  const puzzle = editor.puzzle.value;
  const task = useTask("unique", [puzzle]);
  const pins = task.result.value;
  useOverlay(pins?.length ? { pieces: [], move: { add: pins, remove: [], path: [] } } : null);
  if (answers.current.value.count === "1") {
    return (
      <>
        <p class="claim won">{words.already}</p>
        <div class="row wrap">
          <Button icon="share" label={t().play.share} onClick={() => copyPuzzleLink(puzzle)} />
          <Button label={t().why.views.play} onClick={startPlaying} />
        </div>
      </>
    );
  }
  return (
    <>
      <p>{words.intro}</p>
      <div>
        <Button
          kind={pins ? "" : "primary"}
          label={words.suggest}
          onClick={() => task.start({ puzzle: onWire(puzzle) })}
        />
      </div>
      <TaskStatus task={task} />
      {pins && (
        <>
          <p class="claim" role="status">
            {words.found(pins.length)}
          </p>
          <div>
            <Button
              kind="primary"
              icon="pin"
              label={words.apply(pins.length)}
              onClick={() => editor.edit(() => ({ ...puzzle, pins: [...puzzle.pins, ...pins] }))}
            />
          </div>
        </>
      )}
    </>
  );
}
