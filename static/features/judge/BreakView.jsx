import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import firenet from "../../../py/examples/wrong_firenet.py";
import oil from "../../../py/examples/wrong_oil.py";
import queens from "../../../py/examples/wrong_queens.py";
import { shelf } from "../../app.js";
import { STRESS } from "../../model/facts.js";
import { Program } from "../../model/program.js";
import { LANGUAGE_NAMES, detectLanguage } from "../../programs/language.js";
import { Button, FileButton, Form, Input, Outcome, SEEDS, Select } from "../../shared/controls.jsx";
import { t } from "../../text/language.js";
import { AtHome, Pack } from "./AtHome.jsx";
import { BreakStatus } from "./BreakStatus.jsx";
import { Earlier } from "./Earlier.jsx";
import { problemAtHand } from "./problem.js";
import { Problems, titleOf } from "./Problems.jsx";
import { useCodeEditor } from "./use-code-editor.js";
import { useSearch } from "./use-search.js";
import { NO_VERDICT, NoVerdict, Verdict } from "./Verdict.jsx";

/** @import { Language } from "../../programs/language.js" */

/** @type {Partial<Record<string, string>>} */
const WRONG_SOLUTIONS = { firenet, oil, queens };
const LARGEST_SIDE = 600;

/** Kept here too, for when storage is not to be had. @type {Record<string, Program>} */
const programs = {};

/** @type {(text: string, range: [number, number]) => boolean} */
const isWithin = (text, [least, most]) =>
  /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;

export function BreakView() {
  const words = t().judge.break;
  const judge = problemAtHand.value;
  const example = WRONG_SOLUTIONS[judge.id];
  const draft = (programs[judge.id] ??= new Program(shelf, judge.id, example));
  const source = draft.text.value;

  const [seed, seconds, files] = [useSignal("0"), useSignal("2"), useSignal(`${STRESS.files}`)];
  const side = useMemo(() => signal(String(judge.sides[1])), [judge]);
  /** @type {[number, number]} */
  const sides = [judge.sides[0], Math.max(LARGEST_SIDE, judge.sides[1])];
  const generation = { problem: judge.id, seed: Number(seed.value), side: Number(side.value) };
  const canGenerate = isWithin(seed.value, SEEDS) && isWithin(side.value, sides);

  const wheels = useSignal(/** @type {File[]} */ ([]));
  const choice = useMemo(() => signal(/** @type {Language | ""} */ ("")), [judge]);
  const language = choice.value || undefined;
  const detected = useMemo(() => (source.trim() ? detectLanguage(source) : null), [source]);
  const { holder, goTo } = useCodeEditor(draft, language ?? detected);

  const program = { source, language, wheels: wheels.value, seconds: Number(seconds.value) };
  const search = useSearch(program, { ...generation, files: Number(files.value) });
  const error = search.task.error.value;
  const refusal = error && NO_VERDICT.includes(error.code) ? error : undefined;
  const isAtHome = useSignal(false);
  useLayoutEffect(() => {
    if (refusal?.code === "cannot_run") isAtHome.value = true;
  }, [refusal]);
  const loadExample = () => {
    choice.value = "";
    draft.showExample();
  };
  return (
    <div class="stack judge-view">
      <Problems current={judge} />
      <Form onSubmit={search.run}>
        <p>{words.intro(titleOf(judge))}</p>
        <div class="code" ref={holder} />
        <div class="row wrap">
          <Button
            submit
            kind="primary"
            icon="play"
            label={words.run}
            disabled={search.task.running.value || !source.trim()}
          />
          {example && <Button label={words.example} onClick={loadExample} />}
          <span class="aside keys">{words.keys}</span>
        </div>
        {!draft.isSaved.value && (
          <p class="problem" role="alert">
            {words.notSaved}
          </p>
        )}
        {!refusal && <BreakStatus search={search} />}
        <Outcome name="stress-result" result={search.report ?? refusal}>
          <Verdict search={search} program={program} judge={judge} side={generation.side} />
          {refusal && <NoVerdict error={refusal} program={program} goTo={goTo} />}
        </Outcome>
        <details
          open={isAtHome.value}
          onToggle={({ currentTarget }) => (isAtHome.value = currentTarget.open)}
        >
          <summary>{t().judge.home.title}</summary>
          {isAtHome.value && canGenerate && (
            <AtHome judge={judge} generation={generation} language={language ?? detected} />
          )}
        </details>
        <Earlier program={draft} />
        <div class="fields settings">
          <Input label={t().seed} value={seed} range={SEEDS} />
          <Input label={words.side} value={side} range={sides} />
          <Input label={words.files} value={files} range={[1, 100_000]} />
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
          {canGenerate && !(judge.oneCase && isAtHome.value) && <Pack generation={generation} />}
        </div>
      </Form>
    </div>
  );
}
