import { answers, caption, dialog, editor, onView } from "../../app.js";
import { LESSONS, SAMPLES } from "../../model/examples.js";
import { Card, keysOf } from "../../shared/controls.jsx";
import { t } from "../../text/language.js";

/** @type {(position: import("../../model/board.js").Position, words?: import("../../text/language.js").Words) => void} */
function open(position, words) {
  editor.open(position);
  caption.value = words ? { position: editor.position.value, words } : null;
  dialog.value = null;
  // The diamond's point shows only in a typical tiling, shaded.
  onView.shading.value = position === LESSONS.aztec;
  if (onView.shading.value) answers.showWhenReady(null);
}

export const Examples = () => (
  <>
    <h3>{t().examples.lessonsTitle}</h3>
    <div class="cards">
      {keysOf(LESSONS).map((name) => (
        <Card
          key={name}
          position={LESSONS[name]}
          label={t().examples.lessons[name].title}
          onClick={() => open(LESSONS[name], (text) => text.examples.lessons[name].sentence)}
        />
      ))}
    </div>
    <h3>{t().examples.samplesTitle}</h3>
    <div class="cards">
      {SAMPLES.map(({ id, number, position }) => (
        <Card
          key={id + number}
          position={position}
          label={`${t().pieces.problems[id]} ${number}`}
          onClick={() => open(position)}
        />
      ))}
    </div>
  </>
);
