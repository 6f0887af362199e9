import { useSignal } from "@preact/signals";
import { panel } from "../../app.js";
import { t } from "../../text/language.js";
import { Choice } from "../controls.jsx";
import { FindView } from "./design/FindView.jsx";
import { UniqueView } from "./design/UniqueView.jsx";
import { WhatIfView } from "./design/WhatIfView.jsx";

export function DesignPanel() {
  const view = useSignal(/** @type {"whatIf" | "find" | "unique"} */ ("whatIf"));
  const shown = panel.value === "design" && view.value;
  return (
    <div class="stack">
      <Choice
        label={t().design.label}
        options={t().design.views}
        value={view.value}
        onChange={(next) => (view.value = next)}
      />
      {shown === "whatIf" && <WhatIfView />}
      <div hidden={shown !== "find"}>
        <FindView />
      </div>
      {shown === "unique" && <UniqueView />}
    </div>
  );
}
