import { useSignal } from "@preact/signals";
import { editor, shownPieces } from "../../app.js";
import { toCanvas, toSvg } from "../../draw/export.js";
import { onWire } from "../../solver/answer.js";
import { boardRows } from "../../state/board.js";
import { t } from "../../text/language.js";
import { Button, Check, TaskStatus } from "../controls.jsx";
import { useTask } from "../hooks.js";
import { boardPage, print } from "../Printout.jsx";
import { download } from "../transfer.js";

export function Export() {
  const words = t().export;
  const withAnswer = useSignal(true);
  const drawing = useTask("text");
  const puzzle = editor.puzzle.value;
  const pieces = (withAnswer.value && shownPieces.value) || [];
  const name = `ceasefire-${puzzle.piece}-${puzzle.board.height}x${puzzle.board.width}`;
  const saveText = async () => {
    const text = pieces.length
      ? await drawing.start({ puzzle: onWire(puzzle), placement: pieces })
      : boardRows(puzzle.board).join("\n");
    download(`${name}.txt`, `${text}\n`);
  };
  const savePng = () =>
    toCanvas(puzzle, pieces).toBlob((blob) => blob && download(`${name}.png`, blob, blob.type));
  return (
    <>
      <Check label={words.withAnswer} value={withAnswer} />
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
