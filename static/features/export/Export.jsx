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
  const position = editor.position.value;
  const { placement, proved, conflicts } = answers.current.value;
  const pieces = (withAnswer.value && placement) || [];
  const name = `ceasefire-${position.piece.replace(/\W/g, "-")}-${position.board.height}x${position.board.width}`;
  const saveText = async () => {
    const text = pieces.length
      ? await drawing.start({ position: onWire(position), placement: pieces })
      : boardRows(position.board).join("\n");
    const pins = position.pins.length
      ? `\n${words.pinned(spotNames(position.board, position.pins))}\n`
      : "";
    download(`${name}.txt`, `${text}\n${pins}`);
  };
  const savePng = () =>
    toCanvas(position, pieces).toBlob((blob) => blob && download(`${name}.png`, blob, blob.type));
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
          onClick={() => download(`${name}.svg`, toSvg(position, pieces), "image/svg+xml")}
        />
        <Button label="PNG" onClick={savePng} />
        <Button label={words.text} onClick={saveText} />
        <Button label={words.print} onClick={() => print([boardPage(withAnswer.value)])} />
      </div>
      <TaskStatus task={drawing} />
    </>
  );
}
