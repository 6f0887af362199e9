import { signal } from "@preact/signals";
import { editor, notice } from "../../app.js";
import { isAllowedSize } from "../../model/board.js";
import { LIMITS } from "../../model/facts.js";
import { mindsHoles } from "../../model/pieces.js";
import { themeOf } from "../../model/problems.js";
import { allowsSymmetry, cleared, flipped, inverted } from "../../model/transforms.js";
import { randomised, resized, rotated } from "../../model/transforms.js";
import { Button, Check, Form, Input, SEEDS, Select } from "../../shared/controls.jsx";
import { useValue } from "../../shared/hooks.js";
import { t } from "../../text/language.js";

const TOOLS = /** @type {const} */ (["wall", "hole", "erase", "pin"]);

const WALL_ICONS = /** @type {const} */ ({
  forts: "wall",
  scoops: "water",
  crowns: "pillar",
  plain: "wall",
});

const showingMore = signal(false);
const percent = signal("20");
const seed = signal(String(Math.floor(Math.random() * 10_000)));

function fillFromSeed() {
  const [density, symmetry] = [Number(percent.value) / 100, editor.symmetry.value];
  editor.startOver((position) => randomised(position, density, Number(seed.value), symmetry));
}

export function randomise() {
  seed.value = String(Math.floor(Math.random() * 10_000));
  fillFromSeed();
}

export function Toolbar() {
  const words = t().toolbar;
  const { piece } = editor.position.value;
  return (
    <section class="toolbar" aria-label={words.label}>
      <div class="segments">
        {TOOLS.filter((tool) => tool !== "hole" || mindsHoles(piece)).map((tool) => (
          <Button
            key={tool}
            icon={tool === "wall" ? WALL_ICONS[themeOf(piece)] : tool}
            label={tool === "wall" ? t().pieces.theme(piece).wallTool : words[tool]}
            pressed={editor.tool.value === tool}
            onClick={() => (editor.tool.value = tool)}
          />
        ))}
      </div>
      <div class="row">
        <Button
          kind="bare"
          icon="undo"
          label={words.undo}
          disabled={!editor.canUndo.value}
          onClick={() => editor.undo()}
        />
        <Button
          kind="bare"
          icon="redo"
          label={words.redo}
          disabled={!editor.canRedo.value}
          onClick={() => editor.redo()}
        />
      </div>
      <div class="row size">
        <Side side="height" label={words.rows} />
        <span aria-hidden="true">×</span>
        <Side side="width" label={words.columns} />
      </div>
      <div class="row">
        <Button kind="plain" icon="random" label={words.random} onClick={randomise} />
        <Button
          kind="plain"
          icon="clear"
          label={words.clear}
          onClick={() => editor.startOver(cleared)}
        />
        <Button
          kind="plain"
          icon="more"
          label={words.more}
          pressed={showingMore.value}
          onClick={() => (showingMore.value = !showingMore.value)}
        />
      </div>
      {showingMore.value && <More />}
    </section>
  );
}

/** @param {{side: "height" | "width", label: string}} props */
function Side({ side, label }) {
  const { board } = editor.position.value;
  const input = useValue(String(board[side]), board);
  /** @param {{currentTarget: HTMLInputElement}} event */
  const resize = ({ currentTarget }) => {
    const { height, width } = Object.assign({ ...board }, { [side]: currentTarget.valueAsNumber });
    if (isAllowedSize(height, width))
      return editor.reshape((position) => resized(position, height, width));
    currentTarget.value = String(board[side]);
    notice.value = { words: (text) => text.toolbar.sizeLimits(LIMITS.side, LIMITS.cells) };
  };
  return (
    <input
      ref={input}
      type="number"
      aria-label={label}
      title={label}
      min={1}
      max={LIMITS.side}
      onChange={resize}
    />
  );
}

function More() {
  const words = t().toolbar;
  return (
    <div class="more">
      <div class="row wrap">
        <Button label={words.rotate} onClick={() => editor.edit(rotated)} />
        <Button
          label={words.flipAcross}
          onClick={() => editor.edit((position) => flipped(position, "left-right"))}
        />
        <Button
          label={words.flipDown}
          onClick={() => editor.edit((position) => flipped(position, "top-bottom"))}
        />
        <Button label={words.invert} onClick={() => editor.edit(inverted)} />
        <Check label={words.rectangles} value={editor.rectangles} />
      </div>
      <Form onSubmit={fillFromSeed}>
        <div class="fields">
          <Select
            label={words.symmetry}
            options={t().symmetries}
            value={editor.symmetry}
            allows={(symmetry) => allowsSymmetry(editor.position.value.board, symmetry)}
          />
          <Input label={words.density} value={percent} range={[0, 100]} />
          <Input label={t().seed} value={seed} range={SEEDS} />
          <Button submit label={words.fill} />
        </div>
      </Form>
    </div>
  );
}
