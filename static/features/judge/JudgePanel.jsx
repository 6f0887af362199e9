import { signal } from "@preact/signals";
import { Sections } from "../../shared/Sections.jsx";
import { t } from "../../text/language.js";
import { BreakView } from "./BreakView.jsx";
import { judgeView } from "./desk.js";
import { InputView } from "./InputView.jsx";

const breakOpened = signal(false);

export const JudgePanel = () => (
  <Sections
    label={t().judge.label}
    options={t().judge.views}
    value={judgeView.value}
    onChange={(view) => {
      judgeView.value = view;
      breakOpened.value ||= view === "break";
    }}
  >
    {judgeView.value === "input" && <InputView />}
    <div hidden={judgeView.value !== "break"}>{breakOpened.value && <BreakView />}</div>
  </Sections>
);
