import { useMemo } from "preact/hooks";
import { answers, editor, gestures } from "../../../app.js";
import { t } from "../../../text/language.js";
import { TaskStatus } from "../../controls.jsx";
import { useOverlay, useQuery } from "../../hooks.js";
import { coverGroups } from "./groups.js";

export function ProofView() {
  const words = t().why.proof;
  const puzzle = editor.puzzle.value;
  const { proved, maximum = 0, upperBound, placement = [], stage } = answers.current.value;
  const task = useQuery("proof", proved && stage && stage !== "maximum" ? {} : null);
  /** @type {{cover: number[][] | null, bound: number} | undefined} */
  const proof = task.result.value;
  const groups = useMemo(() => proof?.cover && coverGroups(puzzle, proof.cover), [proof]);

  const cell = gestures.pointed.value ?? -1;
  const under = placement.find((spot) => spot.includes(cell)) ?? [cell];
  const pointed = proof?.cover?.filter((cells) => under.some((each) => cells.includes(each))) ?? [];
  const held = pointed.flatMap((cells) =>
    placement.filter((spot) => spot.some((each) => cells.includes(each))),
  );
  const shown = pointed.length ? groups?.filter(({ cells }) => pointed.includes(cells)) : groups;
  useOverlay(shown ? { groups: shown, focus: held, reach: [] } : null);

  if (!proved)
    return <p>{upperBound === undefined ? t().working : words.unproved(maximum, upperBound)}</p>;
  if (!proof) return <TaskStatus task={task} />;
  const free = maximum - puzzle.pins.length;
  if (!free) return <p class="claim">{words.noRoom}</p>;
  return proof.cover ? (
    <>
      <p class="claim">{words.cover[puzzle.piece](free)}</p>
      <p class="aside">{words.point[puzzle.piece]}</p>
    </>
  ) : (
    <p class="claim">{words.searched(free, proof.bound)}</p>
  );
}
