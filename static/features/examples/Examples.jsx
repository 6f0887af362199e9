import { caption, dialog, editor } from "../../app.js";
import { LESSONS, SAMPLES } from "../../model/examples.js";
import { Card, keysOf } from "../../shared/controls.jsx";
import { t } from "../../text/language.js";

/** @type {(position: import("../../model/board.js").Position, words?: import("../../text/language.js").Words) => void} */
function open(position, words) {
  editor.open(position);
  caption.value = words ? { position: editor.position.value, words } : null;
  dialog.value = null;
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
