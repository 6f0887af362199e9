import { signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { editor } from "../../app.js";
import { positionFromRows } from "../../model/board.js";
import { Button, Card, Form, Input, Outcome, SEEDS, Select } from "../../shared/controls.jsx";
import { useTask } from "../../shared/hooks.js";
import { print } from "../../shared/Printout.jsx";
import { TaskStatus } from "../../shared/TaskStatus.jsx";
import { copyPuzzleLink } from "../../shared/transfer.js";
import { t } from "../../text/language.js";

/** @import { Piece } from "../../model/pieces.js" */
/** @import { BoardOrder, SolvedBoard } from "../../python/messages.js" */

const LARGEST_SIDE = 40;

const fields = {
  height: signal("8"),
  width: signal("8"),
  ways: signal("1"),
  maximum: signal(""),
  walls: signal(""),
  boards: signal("12"),
  seed: signal("1"),
  seconds: signal("60"),
};
const symmetry = signal(/** @type {import("../../model/transforms.js").Symmetry} */ ("half-turn"));

export function FindView() {
  const words = t().design.find;
  const task = useTask("design");
  const piece = useSignal(editor.position.peek().piece);
  const asked = useSignal(
    /** @type {BoardOrder & {symmetry: typeof symmetry.value} | null} */ (null),
  );
  const search = () => {
    /** @param {keyof typeof fields} name */
    const number = (name) => Number(fields[name].value);
    /** @param {keyof typeof fields} name */
    const optional = (name) => (fields[name].value === "" ? null : number(name));
    piece.value = editor.position.value.piece;
    const order = {
      piece: piece.value,
      height: number("height"),
      width: number("width"),
      ways: /^[0-9]/.test(fields.ways.value) ? fields.ways.value : null,
      symmetry: symmetry.value,
      maximum: optional("maximum"),
      walls: optional("walls"),
    };
    asked.value = order;
    task.start({
      order,
      boards: number("boards"),
      seed: number("seed"),
      seconds: number("seconds"),
    });
  };
  const updates = task.updates.value;
  const found = updates.flatMap((update) => update.found ?? []);
  const ending = task.result.value;
  const resting = ["stopped", "limit"].includes(task.state.value);
  const nearest = !found.length && !task.running.value && updates.at(-1)?.nearest;
  return (
    <Form onSubmit={search}>
      <div class="fields">
        <Input label={t().toolbar.rows} value={fields.height} range={[1, LARGEST_SIDE]} />
        <Input label={t().toolbar.columns} value={fields.width} range={[1, LARGEST_SIDE]} />
        <Input
          label={words.ways}
          value={fields.ways}
          pattern="[1-9][0-9]*|[aA]ny"
          placeholder={words.any}
        />
      </div>
      <div class="fields">
        <Select label={t().toolbar.symmetry} options={t().symmetries} value={symmetry} />
        <Input
          label={words.maximum}
          value={fields.maximum}
          range={[1, 9999]}
          placeholder={words.any}
        />
        <Input label={words.walls} value={fields.walls} range={[0, 9999]} placeholder={words.any} />
      </div>
      <div class="fields">
        <Input label={words.boards} value={fields.boards} range={[1, 100]} />
        <Input label={t().seed} value={fields.seed} range={SEEDS} />
        <Input label={words.seconds} value={fields.seconds} range={[1, 3600]} />
      </div>
      <div class="row wrap">
        <Button submit kind="primary" label={words.search} />
        {found.length > 0 && (
          <Button label={words.print} onClick={() => printSheets(piece.value, found)} />
        )}
      </div>
      <TaskStatus task={task} label={words.soFar(found.length)} />
      <Outcome name="design-result" result={ending ?? (resting || undefined)}>
        {(ending || resting) && (
          <p class="claim">
            {(ending ? words.endings[ending] : words.soFar)(found.length)}{" "}
            {ending === "exhausted" &&
              asked.value &&
              `${words.conditions(asked.value, t().symmetries[asked.value.symmetry])} `}
            {nearest && words.nearest}
          </p>
        )}
      </Outcome>
      <div class="cards" data-testid="designs">
        {(nearest ? [nearest] : found).map((each) => (
          <Design key={each.rows.join()} piece={piece.value} found={each} />
        ))}
      </div>
    </Form>
  );
}

/** @param {{piece: Piece, found: SolvedBoard}} props */
function Design({ piece, found: { rows, maximum, count } }) {
  const position = useMemo(() => positionFromRows(piece, rows), [piece, rows]);
  const label = `${maximum} ${t().pieces.counted(piece, maximum)}${count ? ` · ${t().answer.spokenCount(count)}` : ""}`;
  return (
    <div class="saved">
      <Card position={position} label={label} onClick={() => editor.open(position)} />
      <Button
        kind="bare"
        icon="share"
        label={t().play.share}
        onClick={() => copyPuzzleLink(position)}
      />
    </div>
  );
}

/** @type {(piece: Piece, found: SolvedBoard[]) => void} */
function printSheets(piece, found) {
  const words = t().design.find;
  /** @param {boolean} solved */
  const figures = (solved) =>
    found.map(({ rows, maximum, count, placement }, index) => ({
      position: positionFromRows(piece, rows),
      pieces: solved ? placement : [],
      caption: `${index + 1}. ${solved && count ? t().answer.spokenCount(count) : words.task(piece, maximum)}`,
    }));
  print([
    {
      title: t().pieces.title(piece),
      lead: t().pieces.theme(piece).rules,
      figures: figures(false),
    },
    { title: words.answerKey, figures: figures(true) },
  ]);
}
