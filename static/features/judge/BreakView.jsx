import { signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import firenet from "../../../py/examples/wrong_firenet.py";
import oil from "../../../py/examples/wrong_oil.py";
import queens from "../../../py/examples/wrong_queens.py";
import { editor, notice, shelf } from "../../app.js";
import { positionFromRows } from "../../model/board.js";
import { Program } from "../../python/program.js";
import { Button, FileButton, Form, Input, Outcome, SEEDS } from "../../shared/controls.jsx";
import { useTask } from "../../shared/hooks.js";
import { TaskStatus } from "../../shared/TaskStatus.jsx";
import { copy, download } from "../../shared/transfer.js";
import { t } from "../../text/language.js";
import { problemAtHand } from "./desk.js";

/** @import { FailingInput, ProgramInput } from "../../python/messages.js" */

const WRONG_SOLUTIONS = { firenet, oil, queens };
const LARGEST_SIDE = 600;

/** Kept here too, for when storage is not to be had. @type {Record<string, string>} */
const drafts = {};

export function BreakView() {
  const words = t().judge.break;
  const { id: problem, piece, judge } = problemAtHand();
  const [seed, seconds] = [useSignal("0"), useSignal("2")];
  const side = useMemo(() => signal(String(judge.largestSide)), [problem]);
  const wheels = useSignal(/** @type {File[]} */ ([]));
  const label = useSignal("");
  const [search, packing] = [useTask("stress", [problem]), useTask("pack")];
  const program = useRef(/** @type {Program | null} */ (null));
  const { holder, read, replace } = useCodeEditor(problem);
  useLayoutEffect(() => {
    if (search.running.value) return;
    program.current?.close();
    program.current = null;
  }, [search.running.value]);

  const generation = () => ({ problem, seed: Number(seed.value), side: Number(side.value) });
  const run = async () => {
    const settings = /** @type {const} */ ([await read(), wheels.value, Number(seconds.value)]);
    label.value = words.starting;
    /** @param {ProgramInput} trial */
    const onQuestion = (trial) => {
      label.value = trial.phase === "shrinking" ? words.shrinking : words.trying(trial.file);
      // Stop ends the program at once, so after Keep going it starts anew.
      return (program.current ??= new Program(...settings)).run(trial.input);
    };
    const { failure } = await search.start(generation(), { onQuestion });
    if (failure) editor.open(positionFromRows(piece, failure.board.rows));
  };
  const savePack = async () => {
    const bytes = Uint8Array.from(atob(await packing.start(generation())), (each) =>
      each.charCodeAt(0),
    );
    download(`${problem}-tests-${seed.value}.zip`, bytes, "application/zip");
  };
  const report = search.result.value;
  return (
    <Form onSubmit={run}>
      <p>{words.intro(t().pieces.problems[problem])}</p>
      <div class="code" ref={holder} />
      <div class="row wrap">
        <Button
          submit
          kind="primary"
          icon="play"
          label={words.run}
          disabled={search.running.value}
        />
        <Button label={words.example} onClick={() => replace(WRONG_SOLUTIONS[problem])} />
      </div>
      <TaskStatus task={search} label={label.value} />
      <Outcome name="stress-result" result={report}>
        {report?.failure && <Counterexample failure={report.failure} seconds={seconds.value} />}
        {report?.slow && <p class="problem">{words.endings.timeout(seconds.value)}</p>}
        {report && !report.failure && (
          <p class="claim">{words.passed(report.files, report.cases, report.largest_side)}</p>
        )}
      </Outcome>
      <div class="fields">
        <Input label={t().seed} value={seed} range={SEEDS} />
        <Input label={words.side} value={side} range={[1, LARGEST_SIDE]} />
        <Input label={words.seconds} value={seconds} range={[1, 600]} />
      </div>
      <div class="row wrap">
        <FileButton
          label={words.addWheel}
          accept=".whl"
          onFile={(file) => (wheels.value = [...wheels.value, file])}
        />
        {wheels.value.map((wheel) => (
          <Button
            key={wheel}
            icon="close"
            label={wheel.name}
            onClick={() => (wheels.value = wheels.value.filter((other) => other !== wheel))}
          />
        ))}
        <Button
          icon="export"
          label={words.pack}
          onClick={() => holder.current?.closest("form")?.reportValidity() && savePack()}
        />
      </div>
      <TaskStatus task={packing} />
    </Form>
  );
}

/** @param {{failure: FailingInput, seconds: string}} props */
function Counterexample({ failure: { kind, input, cases, errors, difference }, seconds }) {
  const words = t().judge;
  return (
    <>
      <p class="problem">
        {difference ? words.differences[kind](difference) : words.break.endings[kind](seconds)}
      </p>
      {cases > 1 && <p>{words.break.severalCases}</p>}
      {errors && <pre>{errors}</pre>}
      <div class="row spread">
        <h2>{words.break.smallest}</h2>
        <Button kind="plain" icon="copy" label={t().copy} onClick={() => copy(input)} />
      </div>
      <pre data-testid="counterexample">{input}</pre>
    </>
  );
}

/** An editor for this problem's draft, fetched only now. @param {string} problem */
function useCodeEditor(problem) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const loaded = useRef(
    /** @type {Promise<import("./code-editor.js").CodeEditor | void> | null} */ (null),
  );
  const { editorLabel, editorHint } = t().judge.break;
  useEffect(() => {
    let warned = false;
    /** @param {string} code */
    const keep = (code) => {
      drafts[problem] = code;
      if (shelf.remember(`program.${problem}`, code) || warned) return;
      warned = true;
      notice.value = { words: (text) => text.judge.break.notSaved, lasting: true };
    };
    drafts[problem] ??= shelf.recall(`program.${problem}`) ?? "";
    const made = (loaded.current = import("./code-editor.js").then(
      ({ CodeEditor }) =>
        holder.current
          ? new CodeEditor(holder.current, drafts[problem], editorLabel, editorHint, keep)
          : undefined,
      () => void (notice.value = { words: (text) => text.judge.break.noEditor, lasting: true }),
    ));
    return () => void made.then((code) => code?.destroy());
  }, [problem, editorLabel]);
  return {
    holder,
    /** After any replacement that is still waiting for the editor. */
    read: () => Promise.resolve(loaded.current).then(() => drafts[problem] ?? ""),
    replace: async (/** @type {string} */ code) => (await loaded.current)?.replace(code),
  };
}
