import { signal } from "@preact/signals";
import { editor, game, openPanel, revealed, showAnswer } from "../../app.js";
import { Button, Check } from "../../shared/controls.jsx";
import { copyPuzzleLink } from "../../shared/transfer.js";
import { t } from "../../text/language.js";
import { NewPuzzle } from "./NewPuzzle.jsx";
import { Standing } from "./Standing.jsx";

const shading = signal(false);

export function PlayPanel() {
  const words = t().play;
  return (
    <div class="stack">
      <Standing shaded={shading.value} />
      <Check label={words.shade} value={shading} />
      <NewPuzzle />
      <div class="row wrap exits">
        <Button
          kind="plain"
          icon="share"
          label={words.share}
          onClick={() => copyPuzzleLink(game.position.value)}
        />
        <Button
          kind="plain"
          icon="eye"
          label={revealed.value ? words.hideAnswer : words.showAnswer}
          onClick={() => showAnswer(!revealed.value)}
        />
        {!editor.guarded.value && (
          <Button kind="plain" icon="rename" label={words.edit} onClick={() => openPanel(null)} />
        )}
      </div>
    </div>
  );
}
