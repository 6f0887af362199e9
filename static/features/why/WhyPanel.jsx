import { answers, editor, onView } from "../../app.js";
import { Sections } from "../../shared/Sections.jsx";
import { t } from "../../text/language.js";
import { GraphView } from "./GraphView.jsx";
import { ProofView } from "./ProofView.jsx";
import { StepsView } from "./StepsView.jsx";

const VIEWS = { proof: ProofView, graph: GraphView, steps: StepsView };
const chosen = onView.why;

export function WhyPanel() {
  const words = t().why;
  return (
    <Sections
      label={words.label}
      options={words.views}
      value={chosen.value}
      onChange={(view) => (chosen.value = view)}
    >
      <WhyView />
    </Sections>
  );
}

export function WhyView() {
  const pins = editor.position.value.pins.length;
  const View = VIEWS[chosen.value];
  return (
    <>
      {pins > 0 && <p class="aside">{t().why.pinsAside(pins)}</p>}
      {answers.current.value.conflicts ? <p>{t().answer.conflict}</p> : <View />}
    </>
  );
}
