// Making a piece by clicking squares. Nobody needs to know the notation.

import { useSignal } from "@preact/signals";
import { ATOMS, LIMITS } from "../../model/facts.js";
import { moveKey, movesOf, pieceWithCells, pieceWithMoves } from "../../model/notation.js";
import { formsOf, shapeOf, traitsOf } from "../../model/pieces.js";
import { Button, Check } from "../../shared/controls.jsx";
import { t } from "../../text/language.js";
import { Diagram } from "./Diagram.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Form, Piece } from "../../model/pieces.js" */
/** @typedef {{from: Piece, onChoose: (piece: Piece) => void}} Props */

const REACH = Math.max(...Object.values(ATOMS).flat());
const NEXT_MOVE = /** @type {const} */ ({ none: "leap", leap: "ride", ride: undefined });

/** @type {(side: number, first?: number) => Form} */
const squares = (side, first = 0) =>
  Array.from({ length: side * side }, (_, at) => [
    first + Math.floor(at / side),
    first + (at % side),
  ]);

/** @param {Props} props */
export function MovesMaker({ from, onChoose }) {
  const words = t().pieces.maker;
  const moves = useSignal(from.startsWith("betza:") ? movesOf(traitsOf(from)) : {});
  const turning = useSignal(!/:.*[sv]/.test(from));
  const all = squares(2 * REACH + 1, -REACH);
  /** @param {"leap" | "ride"} kind */
  const steps = (kind) =>
    all.slice(all.length >> 1).filter((at) => moves.value[moveKey(...at)] === kind);
  /** @type {(down: number, across: number) => void} */
  const change = (down, across) => {
    const next = NEXT_MOVE[moves.value[moveKey(down, across)] ?? "none"];
    const turned = turning.value && { [moveKey(across, down)]: next };
    moves.value = { ...moves.value, [moveKey(down, across)]: next, ...turned };
  };
  return (
    <Maker
      help={words.movesHelp}
      piece={pieceWithMoves(moves.value)}
      onChoose={onChoose}
      options={<Check label={words.turning} value={turning} />}
    >
      <div class="squares moves" style={{ "--side": 2 * REACH + 1 }}>
        <Diagram
          piece="betza:W"
          traits={{ rides: steps("ride"), leaps: steps("leap") }}
          reach={REACH}
        />
        {all.map(([down, across]) => (
          <button
            key={[down, across].join()}
            type="button"
            disabled={!down && !across}
            aria-label={words.square(down, across, moves.value[moveKey(down, across)])}
            onClick={() => change(down, across)}
          />
        ))}
      </div>
    </Maker>
  );
}

/** @param {Props} props */
export function ShapeMaker({ from, onChoose }) {
  const cells = useSignal(from.startsWith("shape:") && shapeOf(from) ? formsOf(from)[0] : []);
  return (
    <Maker
      help={t().pieces.maker.shapeHelp}
      piece={pieceWithCells(cells.value)}
      onChoose={onChoose}
    >
      <div class="squares" style={{ "--side": LIMITS.shapeSide }}>
        {squares(LIMITS.shapeSide).map((cell) => {
          const others = cells.value.filter((each) => String(each) !== String(cell));
          const filled = others.length < cells.value.length;
          return (
            <button
              key={String(cell)}
              type="button"
              aria-label={t().board.cell(cell[0] + 1, cell[1] + 1)}
              aria-pressed={filled}
              onClick={() => (cells.value = filled ? others : [...others, cell])}
            />
          );
        })}
      </div>
    </Maker>
  );
}

/** @param {{help: string, piece: Piece | null, onChoose: Props["onChoose"],
 *   options?: ComponentChildren, children: ComponentChildren}} props */
const Maker = ({ help, piece, onChoose, options, children }) => (
  <div class="maker">
    {children}
    <div class="stack">
      <p>{help}</p>
      {options}
      <div class="row wrap">
        <Button
          kind="primary"
          label={t().pieces.maker.use}
          disabled={!piece}
          onClick={() => piece && onChoose(piece)}
        />
        <code aria-live="polite">{piece}</code>
      </div>
    </div>
  </div>
);
