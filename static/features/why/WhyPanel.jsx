import { signal } from "@preact/signals";
import { answers, editor } from "../../app.js";
import { Choice } from "../../shared/controls.jsx";
import { t } from "../../text/language.js";
import { GraphView } from "./GraphView.jsx";
import { ProofView } from "./ProofView.jsx";
import { StepsView } from "./StepsView.jsx";

const VIEWS = { proof: ProofView, graph: GraphView, steps: StepsView };
const chosen = signal(/** @type {keyof typeof VIEWS} */ ("proof"));

export function WhyPanel() {
  const words = t().why;
  const { conflicts } = answers.current.value;
  const pins = editor.position.value.pins.length;
  const View = VIEWS[chosen.value];
  return (
    <div class="stack">
      <Choice
        label={words.label}
        options={words.views}
        value={chosen.value}
        onChange={(view) => (chosen.value = view)}
      />
      {pins > 0 && <p class="aside">{words.pinsAside(pins)}</p>}
      {conflicts ? <p>{t().answer.conflict}</p> : <View />}
    </div>
  );
}
