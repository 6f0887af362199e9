import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { game, games } from "../../app.js";
import { LIMITS, PIECES } from "../../model/facts.js";
import { shapeOf } from "../../model/pieces.js";
import { positionOf } from "../../model/shelf.js";
import { Button, Form, Input, SEEDS, Select } from "../../shared/controls.jsx";
import { t } from "../../text/language.js";
import { deal, present } from "./dealing.js";
import { grading } from "./referee.js";

const SMALLEST_SIDE = 4;
/** The first of these suits every grade. */
const USUAL_PIECES = ["queen", "king"];

const piece = signal(USUAL_PIECES[0]);
const side = signal("7");
const grade = signal(/** @type {import("./dealing.js").Grade} */ ("easy"));
const seed = signal("");

export function NewPuzzle() {
  const words = t().play;
  const position = game.position.value;
  const graded = grading.result.value?.grade;
  useLayoutEffect(() => {
    piece.value = shapeOf(position.piece) ? USUAL_PIECES[0] : position.piece;
    if (graded) grade.value = graded;
  }, [position.piece, graded]);
  const names = [...USUAL_PIECES, ...Object.keys(PIECES), position.piece];
  const pieces = names.filter((name) => !shapeOf(name)).map((name) => [name, words.piece(name)]);
  const submit = () => {
    const [height, width] = [Number(side.value), Number(side.value)];
    const wish = { piece: piece.value, height, width, grade: grade.value };
    deal(wish, seed.value === "" ? undefined : Number(seed.value));
  };
  const unfinished = position.regions ? null : lastUnfinished();
  return (
    <Form onSubmit={submit}>
      <div class="row spread">
        <h2>{words.newTitle}</h2>
        <Button submit kind={position.regions ? "" : "primary"} label={words.create} />
      </div>
      <div class="fields">
        <Select label={words.pieceLabel} options={Object.fromEntries(pieces)} value={piece} />
        <Select label={words.gradeLabel} options={words.grades} value={grade} />
      </div>
      <p class="aside">{words.needs[grade.value]}</p>
      <div class="fields">
        <Input label={words.side} value={side} range={[SMALLEST_SIDE, LIMITS.puzzleSide]} />
        <Input label={t().seed} value={seed} range={SEEDS} placeholder={words.anySeed} />
      </div>
      {unfinished && <Button label={words.resume} onClick={() => present(unfinished)} />}
    </Form>
  );
}

function lastUnfinished() {
  const last = games.list().find(({ link }) => link.includes("&regions="));
  if (!last) return null;
  const position = positionOf(last);
  return position?.regions && position.regions.length > last.placed.length ? position : null;
}
