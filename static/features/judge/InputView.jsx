import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { problemNamed } from "../../model/problems.js";
import { Button, Field, FileButton, Input, Outcome, Select } from "../../shared/controls.jsx";
import { useTask } from "../../shared/hooks.js";
import { TaskStatus } from "../../shared/TaskStatus.jsx";
import { copy, download } from "../../shared/transfer.js";
import { t } from "../../text/language.js";
import {
  cases,
  judged,
  judging,
  openCase,
  openedCase,
  overrides,
  reading,
  source,
  takeFile,
  takeText,
} from "./desk.js";

const CASES_PER_PAGE = 20;
const output = signal("");

export function InputView() {
  const words = t().judge;
  const { text, name, bytes } = source.value;
  const read = reading.value;
  const finished = judging.result.value !== undefined;
  return (
    <>
      <Field label={words.input}>
        <textarea
          id="judge-input"
          rows={5}
          wrap="off"
          spellcheck={false}
          placeholder={name ? words.loaded(name, bytes.length) : words.inputHint}
          value={text}
          onInput={(event) => takeText(event.currentTarget.value)}
        />
      </Field>
      <div>
        <FileButton label={words.openFile} onFile={takeFile} />
      </div>
      <p class="claim" role="status" data-testid="reading" hidden={!read}>
        {read && words.reading(problemNamed(read.problem).piece, read)}
      </p>
      <TaskStatus task={judging} />
      {judging.error.value?.code === "symbol_unclear" && (
        <div class="row wrap">
          <Button label={words.hashIsOil} onClick={() => (overrides.problem.value = "oil")} />
          <Button label={words.hashIsWall} onClick={() => (overrides.wall.value = "#")} />
        </div>
      )}
      {bytes.length > 0 && <Overrides />}
      <Cases />
      {finished && <Output />}
    </>
  );
}

function Overrides() {
  const words = t().judge;
  const changed = Object.values(overrides).some(({ value }) => value);
  const forget = () => batch(() => Object.values(overrides).forEach((each) => (each.value = "")));
  return (
    <details open={changed || undefined}>
      <summary>{words.overrule}</summary>
      <div class="fields">
        <Select
          label={t().problem}
          options={
            /** @type {Record<string, string>} */ ({ "": words.detect, ...t().pieces.problems })
          }
          value={overrides.problem}
        />
        <Select
          label={words.layout}
          options={/** @type {Record<string, string>} */ ({ "": words.detect, ...words.layouts })}
          value={overrides.layout}
        />
      </div>
      <div class="fields">
        {
          /** @type {const} */ (["open", "wall", "hole"]).map((kind) => (
            <Input
              key={kind}
              label={words.symbols[kind]}
              value={overrides[kind]}
              placeholder={reading.value?.[kind] ?? ""}
            />
          ))
        }
        <Button label={words.detect} disabled={!changed} onClick={forget} />
      </div>
    </details>
  );
}

function Cases() {
  const words = t().judge;
  const page = useMemo(() => signal(0), [reading.value]);
  const first = page.value * CASES_PER_PAGE;
  const total = cases.value.length;
  if (!total) return null;
  return (
    <>
      <ol class="cases" data-testid="cases">
        {cases.value
          .slice(first, first + CASES_PER_PAGE)
          .map(({ height, width, answer }, index) => (
            <li key={first + index}>
              <button
                type="button"
                aria-pressed={openedCase.value === first + index + 1}
                onClick={() => openCase(first + index + 1)}
              >
                <span>{words.case(first + index + 1)}</span>
                <span class="aside">
                  {height}×{width}
                </span>
                <code>{answer}</code>
              </button>
            </li>
          ))}
      </ol>
      {total > CASES_PER_PAGE && (
        <div class="row">
          <Button
            kind="bare"
            icon="previous"
            label={words.earlier}
            disabled={!first}
            onClick={() => page.value--}
          />
          <span>
            {first + 1}–{Math.min(total, first + CASES_PER_PAGE)} / {total}
          </span>
          <Button
            kind="bare"
            icon="next"
            label={words.later}
            disabled={first + CASES_PER_PAGE >= total}
            onClick={() => page.value++}
          />
        </div>
      )}
    </>
  );
}

function Output() {
  const words = t().judge;
  const expected = cases.value.map(({ answer }) => answer);
  const text = expected.map((line) => `${line}\n`).join("");
  const comparing = useTask("compare", [output.value]);
  const difference = comparing.result.value;
  const compare = async () => {
    const found = await comparing.start(
      { file: judged, expected, output: output.value },
      { attachment: source.value.bytes },
    );
    if (found?.case) openCase(found.case);
  };
  useEffect(() => {
    if (expected.length === 1 && !openedCase.value) openCase(1);
  }, []);
  return (
    <>
      <div class="row wrap">
        <Button icon="copy" label={words.copyOutput} onClick={() => copy(text)} />
        <Button
          icon="export"
          label={words.downloadOutput}
          onClick={() => download("expected.out", text)}
        />
      </div>
      <h2>{words.checkTitle}</h2>
      <Field label={words.output}>
        <textarea
          rows={3}
          wrap="off"
          spellcheck={false}
          value={output.value}
          onInput={(event) => (output.value = event.currentTarget.value)}
        />
      </Field>
      <div>
        <Button kind="primary" label={words.compare} onClick={compare} />
      </div>
      <TaskStatus task={comparing} />
      <Outcome name="verdict" result={difference}>
        {difference === null && <p class="claim won">{words.same(expected.length)}</p>}
        {difference && <p class="problem">{words.differences[difference.kind](difference)}</p>}
      </Outcome>
    </>
  );
}
