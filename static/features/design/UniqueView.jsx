import { answers, editor, startPlaying } from "../../app.js";
import { onWire } from "../../python/answer.js";
import { Button } from "../../shared/controls.jsx";
import { useOverlay, useTask } from "../../shared/hooks.js";
import { TaskStatus } from "../../shared/TaskStatus.jsx";
import { copyPuzzleLink } from "../../shared/transfer.js";
import { t } from "../../text/language.js";

export function UniqueView() {
  const words = t().design.unique;
  const position = editor.position.value;
  const task = useTask("unique", [position]);
  const pins = task.result.value;
  useOverlay(pins?.length ? { pieces: [], move: { add: pins, remove: [], path: [] } } : null);
  if (answers.current.value.count === "1") {
    return (
      <>
        <p class="claim won">{words.already}</p>
        <div class="row wrap">
          <Button icon="share" label={t().play.share} onClick={() => copyPuzzleLink(position)} />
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
          onClick={() => task.start({ position: onWire(position) })}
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
              onClick={() =>
                editor.edit(() => ({ ...position, pins: [...position.pins, ...pins] }))
              }
            />
          </div>
        </>
      )}
    </>
  );
}
