import { useRef } from "preact/hooks";
import { Button, Field, FileButton } from "../../shared/controls.jsx";
import { copy, download } from "../../shared/transfer.js";
import { t } from "../../text/language.js";
import { Answering, Cases } from "./Cases.jsx";
import { Comparison } from "./Comparison.jsx";
import { amendText, onDesk, output, source, takeFile, takeText } from "./desk.js";
import { problemAtHand } from "./problem.js";
import { Problems } from "./Problems.jsx";
import { Overrides, Reading, Remedies } from "./Reading.jsx";

export function InputView() {
  const words = t().judge;
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const { content, name } = source.value;
  const file = onDesk.value;
  const error = file?.judging.error.value;
  /** @param {import("preact").TargetedInputEvent<HTMLTextAreaElement>} event */
  const onInput = ({ currentTarget: { value }, data, inputType }) =>
    /Paste|Drop/.test(inputType) || (data?.length ?? 0) > 1 ? takeText(value) : amendText(value);
  return (
    <div class="stack judge-view">
      <Problems current={file?.reading.value ? file.problem.value : problemAtHand.value} />
      <Field label={words.input}>
        <textarea
          id="judge-input"
          ref={box}
          rows={5}
          wrap="off"
          spellcheck={false}
          placeholder={name ? words.loaded(name, content.length) : words.inputHint}
          value={name ? "" : String(content)}
          onInput={onInput}
        />
      </Field>
      <div>
        <FileButton label={words.openFile} onFile={takeFile} />
      </div>
      <Reading file={file} />
      {file && (
        <>
          <Answering file={file} />
          {error && (
            <Remedies error={error} goTo={(line) => box.current && select(box.current, line)} />
          )}
          <Overrides file={file} />
          <Cases file={file} />
          {file.isAnswered.value && file.problem.value && <Output file={file} />}
        </>
      )}
    </div>
  );
}

/** @type {(box: HTMLTextAreaElement, line: number) => void} */
function select(box, line) {
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
}

/** @param {{file: import("./judge-file.js").JudgeFile}} props */
function Output({ file }) {
  const words = t().judge;
  const text = () =>
    file
      .answers()
      .map((answer) => `${answer}\n`)
      .join("");
  return (
    <>
      <div class="row wrap">
        <Button icon="copy" label={words.copyOutput} onClick={() => copy(text())} />
        <Button
          icon="export"
          label={words.downloadOutput}
          onClick={() => download("expected.out", text())}
        />
      </div>
      <h2>{words.checkTitle}</h2>
      <Comparison file={file} output={output} />
    </>
  );
}
