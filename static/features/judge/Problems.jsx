// Which problem this is, and the list of all the others.

import { batch, useSignal } from "@preact/signals";
import { Button, Input } from "../../shared/controls.jsx";
import { t } from "../../text/language.js";
import { judgeView, output, overrides, takeText } from "./desk.js";
import { JudgeFile } from "./judge-file.js";
import { boardPiece, chosen, findJudges, problemAtHand } from "./problem.js";

/** @import { Judge } from "./problem.js" */

/** @param {Judge} judge */
export const titleOf = (judge) => t().judge.problems.all[judge.id].title;

/** @param {Judge} judge */
const numberOf = ({ aliases }) => aliases.find((alias) => /[A-Z]/.test(alias)) ?? "";

/** @type {JudgeFile | undefined} */
let example;

/** @param {Judge} judge */
function choose(judge) {
  batch(() => {
    overrides.problem.value = output.value = "";
    chosen.value = judge;
  });
  example?.close();
  example = new JudgeFile(judge.example, { problem: judge.id });
  if (judge.piece !== boardPiece.peek()) example.open(1);
}

/** @param {{current: Judge | null}} props */
export function Problems({ current }) {
  const words = t().judge.problems;
  const query = useSignal("");
  const isOpen = useSignal(false);
  const found = findJudges(query.value, titleOf);
  const described = found.find((judge) => judge === current || found.length === 1);
  return (
    <details
      class="problem-list"
      open={isOpen.value}
      onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}
    >
      <summary>
        {current && <strong>{titleOf(current)} </strong>}
        <span>{words.others}</span>
      </summary>
      <div class="stack">
        <Input label={words.search} value={query} placeholder={words.searchHint} />
        <ul class="cases" data-testid="problems" hidden={!found.length}>
          {found.map((judge) => (
            <li key={judge.id}>
              <button type="button" aria-pressed={judge === current} onClick={() => choose(judge)}>
                <span>{titleOf(judge)}</span>
                <span class="aside">{numberOf(judge)}</span>
              </button>
            </li>
          ))}
        </ul>
        <p role="status">{!found.length && words.none}</p>
        {described && <Statement judge={described} onUsed={() => (isOpen.value = false)} />}
      </div>
    </details>
  );
}

/** @param {{judge: Judge, onUsed: () => void}} props */
function Statement({ judge, onUsed }) {
  const words = t().judge.problems;
  const { rule, trap } = words.all[judge.id];
  const answerExample = () =>
    batch(() => {
      takeText(judge.example);
      if (judge !== problemAtHand.value) chosen.value = judge;
      judgeView.value = "input";
      onUsed();
    });
  return (
    <div class="stack" data-testid="statement">
      <p>{rule}</p>
      <p>
        <strong>{words.trap}</strong> {trap}
      </p>
      <pre class="listing" tabIndex={0}>
        {judge.example}
      </pre>
      <div>
        <Button label={words.example} onClick={answerExample} />
      </div>
    </div>
  );
}
