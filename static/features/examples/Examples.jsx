import { caption, dialog, editor } from "../../app.js";
import { LESSONS, SAMPLES } from "../../model/examples.js";
import { Card, keysOf } from "../../shared/controls.jsx";
import { t } from "../../text/language.js";

/** @type {(puzzle: import("../../model/board.js").Puzzle, words?: import("../../text/language.js").Words) => void} */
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
      {SAMPLES.map(({ id, number, puzzle }) => (
        <Card
          key={id + number}
          puzzle={puzzle}
          label={`${t().pieces.problems[id]} ${number}`}
          onClick={() => open(puzzle)}
        />
      ))}
    </div>
  </>
);
