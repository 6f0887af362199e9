import { signal } from "@preact/signals";
import { t } from "../../text/language.js";
import { Choice } from "../../shared/controls.jsx";
import { BreakView } from "./BreakView.jsx";
import { InputView } from "./InputView.jsx";
import { judgeView } from "./desk.js";

const breakOpened = signal(false);

export const JudgePanel = () => (
  <div class="stack">
    <Choice
      label={t().judge.label}
      options={t().judge.views}
      value={judgeView.value}
      onChange={(view) => {
        judgeView.value = view;
        breakOpened.value ||= view === "break";
      }}
    />
    {judgeView.value === "input" && <InputView />}
    <div hidden={judgeView.value !== "break"}>{breakOpened.value && <BreakView />}</div>
  </div>
);
