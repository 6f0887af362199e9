import { caption, dialog, editor } from "../../app.js";
import { PIECE_NAMES } from "../../model/board.js";
import { LESSONS, SAMPLES } from "../../model/examples.js";
import { t } from "../../text/language.js";
import { Card, keysOf } from "../../shared/controls.jsx";

/** @type {(puzzle: import("../../model/board.js").Puzzle, words?: import("../../app.js").Words) => void} */
function open(puzzle, words) {
  editor.open(puzzle);
  caption.value = words ? { puzzle: editor.puzzle.value, words } : null;
  dialog.value = null;
}

export const Examples = () => (
  <>
    <h3>{t().examples.lessonsTitle}</h3>
    <div class="cards">
      {keysOf(LESSONS).map((name) => (
        <Card
          key={name}
          puzzle={LESSONS[name]}
          label={t().examples.lessons[name].title}
          onClick={() => open(LESSONS[name], (text) => text.examples.lessons[name].sentence)}
        />
      ))}
    </div>
    <h3>{t().examples.samplesTitle}</h3>
    <div class="cards">
      {PIECE_NAMES.flatMap((piece) =>
        SAMPLES[piece].map((puzzle, index) => (
          <Card
            key={piece + index}
            puzzle={puzzle}
            label={`${t().problems[piece]} ${index + 1}`}
            onClick={() => open(puzzle)}
          />
        )),
      )}
    </div>
  </>
);
