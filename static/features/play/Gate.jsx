import { editor, openPanel } from "../../app.js";
import { Button } from "../../shared/controls.jsx";
import { t } from "../../text/language.js";

/** What the other tabs show while a puzzle's answer is a secret. */
export function Gate() {
  const words = t().play;
  return (
    <div class="stack">
      <p class="claim">{words.gate}</p>
      <div class="row wrap">
        <Button kind="primary" label={words.back} onClick={() => openPanel("play")} />
        <Button icon="eye" label={words.showAnswer} onClick={() => editor.release()} />
      </div>
    </div>
  );
}
