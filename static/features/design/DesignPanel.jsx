import { useSignal } from "@preact/signals";
import { editor, panel } from "../../app.js";
import { Sections } from "../../shared/Sections.jsx";
import { t } from "../../text/language.js";
import { FindView } from "./FindView.jsx";
import { SurveyView } from "./SurveyView.jsx";
import { UniqueView } from "./UniqueView.jsx";
import { WhatIfView } from "./WhatIfView.jsx";

export function DesignPanel() {
  const view = useSignal(/** @type {"whatIf" | "find" | "survey" | "unique"} */ ("whatIf"));
  const shown = panel.value === "design" && !editor.guarded.value && view.value;
  return (
    <Sections
      label={t().design.label}
      options={t().design.views}
      value={view.value}
      onChange={(next) => (view.value = next)}
    >
      {shown === "whatIf" && <WhatIfView />}
      <div hidden={shown !== "find"}>
        <FindView />
      </div>
      <div hidden={shown !== "survey"}>
        <SurveyView />
      </div>
      {shown === "unique" && <UniqueView />}
    </Sections>
  );
}
