import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { answers, editor } from "../../app.js";
import { onWire } from "../../python/answer.js";
import { Button, Outcome } from "../../shared/controls.jsx";
import { useOverlay, useQuery, useTask } from "../../shared/hooks.js";
import { spotNames } from "../../shared/phrases.js";
import { TaskStatus } from "../../shared/TaskStatus.jsx";
import { copyPuzzleLink } from "../../shared/transfer.js";
import { t } from "../../text/language.js";

/** @import { Spot } from "../../model/board.js" */

export function PlayView() {
  const words = t().play;
  const { position, placed } = editor.version.value;
  const { maximum, proved } = answers.current.value;
  const conflicts = useQuery("clashes", { placed }).result.value;
  const hinting = useTask("hint", [position, placed]);
  const hint = hinting.result.value;
  const revealed = useMemo(() => signal(false), [position]);
  const total = placed.length + position.pins.length;
  const legal = conflicts?.length === 0;
  const won = legal && proved && total === maximum;
  const culprits = hint?.kind === "together" ? hint.path : [];
  useOverlay({
    conflicts,
    focus: culprits,
    move: hint && { ...hint, path: hint.kind === "shift" ? hint.path : [] },
  });

  /** @param {Spot[]} spots */
  const where = (spots) => spotNames(position.board, spots);
  const follow = () => {
    const gone = new Set(hint?.remove.map(String));
    editor.place([...placed.filter((spot) => !gone.has(String(spot))), ...(hint?.add ?? [])]);
  };
  const goal = revealed.value && proved ? maximum : undefined;
  return (
    <>
      <p class={won ? "claim won" : "claim"} role="status" data-testid="play-status">
        {won
          ? words.won(position.piece, total)
          : conflicts?.length
            ? t().pieces.theme(position.piece).conflict
            : words.placed(position.piece, total, goal)}
      </p>
      <div class="row wrap">
        <Button
          kind="primary"
          label={words.hint}
          disabled={Boolean(conflicts?.length) || won}
          onClick={() => hinting.start({ position: onWire(position), placed })}
        />
        <Button
          label={words.showGoal}
          pressed={revealed.value}
          disabled={!proved}
          onClick={() => (revealed.value = !revealed.value)}
        />
        <Button label={words.restart} disabled={!placed.length} onClick={() => editor.place([])} />
      </div>
      <TaskStatus task={hinting} />
      <Outcome name="hint" result={hint}>
        {hint && <p>{words.hints[hint.kind](where(hint.add), where(hint.remove))}</p>}
        {hint && hint.kind !== "done" && (
          <div>
            <Button label={words.follow} onClick={follow} />
          </div>
        )}
      </Outcome>
      <div>
        <Button
          kind="plain"
          icon="share"
          label={words.share}
          onClick={() => copyPuzzleLink(position)}
        />
      </div>
    </>
  );
}
