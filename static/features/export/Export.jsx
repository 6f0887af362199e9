import { useSignal } from "@preact/signals";
import { answers, editor } from "../../app.js";
import { toCanvas, toSvg } from "../../draw/export.js";
import { boardRows } from "../../model/board.js";
import { onWire } from "../../python/answer.js";
import { Button, Check } from "../../shared/controls.jsx";
import { useTask } from "../../shared/hooks.js";
import { spotNames } from "../../shared/phrases.js";
import { boardPage, print } from "../../shared/Printout.jsx";
import { TaskStatus } from "../../shared/TaskStatus.jsx";
import { download } from "../../shared/transfer.js";
import { t } from "../../text/language.js";

export function Export() {
  const words = t().export;
  const withAnswer = useSignal(!editor.playing.value);
  const drawing = useTask("text");
  const puzzle = editor.puzzle.value;
  const { placement, proved, conflicts } = answers.current.value;
  const pieces = (withAnswer.value && placement) || [];
  const name = `ceasefire-${puzzle.piece.replace(/\W/g, "-")}-${puzzle.board.height}x${puzzle.board.width}`;
  const saveText = async () => {
    const text = pieces.length
      ? await drawing.start({ puzzle: onWire(puzzle), placement: pieces })
      : boardRows(puzzle.board).join("\n");
    const pins = puzzle.pins.length
      ? `\n${words.pinned(spotNames(puzzle.board, puzzle.pins))}\n`
      : "";
    download(`${name}.txt`, `${text}\n${pins}`);
  };
  const savePng = () =>
    toCanvas(puzzle, pieces).toBlob((blob) => blob && download(`${name}.png`, blob, blob.type));
  return (
    <>
      <Check label={words.withAnswer} value={withAnswer} />
      {withAnswer.value && !proved && (
        <p class="problem" role="status">
          {conflicts && t().answer.conflict} {placement ? words.unproved : words.noAnswer}
        </p>
      )}
      <div class="row wrap">
        <Button
          label="SVG"
          onClick={() => download(`${name}.svg`, toSvg(puzzle, pieces), "image/svg+xml")}
        />
        <Button label="PNG" onClick={savePng} />
        <Button label={words.text} onClick={saveText} />
        <Button label={words.print} onClick={() => print([boardPage(withAnswer.value)])} />
      </div>
      <TaskStatus task={drawing} />
    </>
  );
}
