import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import firenet from "../../../py/examples/wrong_firenet.py";
import oil from "../../../py/examples/wrong_oil.py";
import queens from "../../../py/examples/wrong_queens.py";
import { compiler, editor } from "../../app.js";
import { LANGUAGE_NAMES } from "../../programs/language.js";
import { positionFromRows } from "../../model/board.js";
import { t } from "../../text/language.js";
import { Button, FileButton, Form, Input, Outcome, SEEDS, Select } from "../../shared/controls.jsx";
import { useTask } from "../../shared/hooks.js";
import { TaskStatus } from "../../shared/TaskStatus.jsx";
import { download } from "../../shared/transfer.js";
import { BreakStatus } from "./BreakStatus.jsx";
import { problemAtHand } from "./desk.js";
import { runnerFor } from "./runners.js";
import { useCodeEditor } from "./use-code-editor.js";
import { NO_VERDICT, NoVerdict, Verdict } from "./Verdict.jsx";

/** @import { Program } from "./runners.js" */
/** @import { Language } from "../../programs/language.js" */

const WRONG_SOLUTIONS = { firenet, oil, queens };
const LARGEST_SIDE = 600;

export function BreakView() {
  const words = t().judge.break;
  const { id: problem, piece, judge } = problemAtHand();
  const [seed, seconds] = [useSignal("0"), useSignal("2")];
  const side = useMemo(() => signal(String(judge.largestSide)), [problem]);
  const wheels = useSignal(/** @type {File[]} */ ([]));
  const label = useSignal("");
  const [search, packing] = [useTask("stress", [problem]), useTask("pack")];
  const choice = useMemo(() => signal(/** @type {Language | ""} */ ("")), [problem]);
  const language = choice.value || undefined;
  const { holder, detected, read, replace, goTo } = useCodeEditor(problem, language);
  const last = useRef(
    /** @type {{program: Program, runner: ReturnType<typeof runnerFor>} | null} */ (null),
  );
  // Stop ends the program at once, so after Keep going it starts anew.
  useLayoutEffect(() => {
    if (search.running.value) return () => last.current?.runner.stop();
  }, [search, search.running.value]);

  const generation = () => ({ problem, seed: Number(seed.value), side: Number(side.value) });
  const run = async () => {
    const source = await read();
    const program = { source, language, wheels: wheels.value, seconds: Number(seconds.value) };
    const runner = runnerFor(program, compiler);
    last.current?.runner.stop();
    last.current = { program, runner };
    label.value = words.starting;
    /** @param {import("../../python/messages.js").ProgramInput} trial */
    const onQuestion = (trial) => {
      label.value = trial.phase === "shrinking" ? words.shrinking : words.trying(trial.file);
      return runner.run(trial.input);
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
  const [report, error, program] = [search.result.value, search.error.value, last.current?.program];
  const refusal = error && NO_VERDICT.includes(error.code) ? error : undefined;
  const loadExample = () => {
    choice.value = "";
    replace(WRONG_SOLUTIONS[problem]);
  };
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
        <Button label={words.example} onClick={loadExample} />
      </div>
      {!refusal && <BreakStatus search={search} label={label.value} />}
      <Outcome name="stress-result" result={report ?? refusal}>
        {program && report && <Verdict report={report} program={program} />}
        {program && refusal && <NoVerdict error={refusal} program={program} goTo={goTo} />}
      </Outcome>
      <div class="fields">
        <Input label={t().seed} value={seed} range={SEEDS} />
        <Input label={words.side} value={side} range={[1, LARGEST_SIDE]} />
        <Input label={words.seconds} value={seconds} range={[1, 600]} />
      </div>
      <div class="row wrap extras">
        <Select
          label={words.language}
          options={{ "": words.detect(detected && LANGUAGE_NAMES[detected]), ...LANGUAGE_NAMES }}
          value={choice}
        />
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
