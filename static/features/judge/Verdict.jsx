// What came of running a program, with any difference from a judge that could explain it.

import { caveats } from "../../programs/caveats.js";
import { detectLanguage } from "../../programs/language.js";
import { Button } from "../../shared/controls.jsx";
import { copy } from "../../shared/transfer.js";
import { t } from "../../text/language.js";

/** @import { Program } from "./runners.js" */
/** @import { Obstacle } from "../../programs/runner.js" */
/** @import { StressReport } from "../../python/messages.js" */

/** The errors that `NoVerdict` shows. */
export const NO_VERDICT = ["does_not_compile", "cannot_run"];

/** @param {{report: StressReport, program: Program}} props */
export function Verdict({ report, program }) {
  const words = t().judge;
  if (!report.failure) {
    return (
      <>
        {report.slow && <p class="problem">{words.break.endings.timeout(program.seconds)}</p>}
        <p class="claim">{words.break.passed(report.files, report.cases, report.largest_side)}</p>
        <Caveats program={program} verdict={report.slow ? "timeout" : "passed"} />
      </>
    );
  }
  const { kind, input, cases, errors, difference } = report.failure;
  const verdict = difference ? "wrong" : /** @type {"crash" | "timeout" | "flood"} */ (kind);
  return (
    <>
      <p class="problem">
        {difference
          ? words.differences[kind](difference)
          : words.break.endings[kind](program.seconds)}
      </p>
      {cases > 1 && <p>{words.break.severalCases}</p>}
      {errors && <pre>{errors}</pre>}
      <Caveats program={program} verdict={verdict} errors={errors} />
      <div class="row spread">
        <h2>{words.break.smallest}</h2>
        <Button kind="plain" icon="copy" label={t().copy} onClick={() => copy(input)} />
      </div>
      <pre data-testid="counterexample">{input}</pre>
    </>
  );
}

/** No input is to blame: the program does not compile, or the page cannot run it.
 * @param {{error: import("../../model/job-error.js").JobError, program: Program, goTo: (line: number) => void}} props */
export function NoVerdict({ error, program, goTo }) {
  const words = t().judge;
  const { obstacle, detail, line } =
    /** @type {{obstacle?: Obstacle, detail: string, line: number | null}} */ (error.values);
  return (
    <>
      {obstacle ? (
        <div class="claim stack">
          <p>
            <strong>{words.cannotRun.title}</strong> {words.cannotRun.obstacles[obstacle]}
          </p>
          <p>{words.cannotRun.instead}</p>
        </div>
      ) : (
        <p class="problem">{words.break.doesNotCompile(line)}</p>
      )}
      {detail && <pre>{detail}</pre>}
      {line && (
        <div class="row">
          <Button label={words.break.goTo(line)} onClick={() => goTo(line)} />
        </div>
      )}
      {!obstacle && <Caveats program={program} verdict="does_not_compile" errors={detail} />}
    </>
  );
}

/** @param {{program: Program, verdict: import("../../programs/caveats.js").Verdict, errors?: string}} props */
function Caveats({ program: { source, language }, verdict, errors }) {
  const words = t().judge.caveats;
  const names = caveats(source, language ?? detectLanguage(source) ?? "python", verdict, errors);
  if (!names.length) return null;
  return (
    <div class="caveats" data-testid="caveats">
      <strong>{words.title}</strong>
      <ul>
        {names.map((name) => (
          <li key={name}>{words[name]}</li>
        ))}
      </ul>
    </div>
  );
}
