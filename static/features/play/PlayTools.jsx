// What stands under the board in place of the editing tools.

import { game, revealed, won } from "../../app.js";
import { Button } from "../../shared/controls.jsx";
import { t } from "../../text/language.js";
import { nextHint } from "./hinting.js";

const TOOLS = /** @type {const} */ (["piece", "cross"]);
const CONFETTI = Array.from({ length: 36 }, (_, at) => at);

export function PlayTools() {
  const words = t().play;
  const { placed, crosses } = game.marks.value;
  return (
    <>
      <fieldset class="toolbar play-tools" aria-label={words.tools} disabled={revealed.value}>
        <div class="segments">
          {TOOLS.map((tool) => (
            <Button
              key={tool}
              icon={tool === "piece" ? "piece" : "close"}
              label={words.toolNames[tool]}
              pressed={game.tool.value === tool}
              onClick={() => (game.tool.value = tool)}
            />
          ))}
        </div>
        <div class="row">
          <Button
            kind="bare"
            icon="undo"
            label={t().toolbar.undo}
            disabled={!game.canUndo.value}
            onClick={() => game.undo()}
          />
          <Button
            kind="bare"
            icon="redo"
            label={t().toolbar.redo}
            disabled={!game.canRedo.value}
            onClick={() => game.redo()}
          />
          <Button
            kind="plain restart"
            icon="restart"
            label={words.restart}
            disabled={!placed.length && !crosses.length}
            onClick={() => game.restart()}
          />
        </div>
        <Button
          kind={won.value ? "" : "primary"}
          icon="hint"
          label={words.hint}
          onClick={nextHint}
        />
      </fieldset>
      {won.value && placed.length > 0 && (
        <div class="confetti" aria-hidden="true">
          {CONFETTI.map((at) => (
            <i key={at} style={{ "--at": at, "--far": (at * 7) % 11 }} />
          ))}
        </div>
      )}
    </>
  );
}
