import { useLayoutEffect, useRef } from "preact/hooks";
import { editor, openPanel, panel } from "../app.js";
import { DesignPanel } from "../features/design/DesignPanel.jsx";
import { ExplorePanel } from "../features/explore/ExplorePanel.jsx";
import { JudgePanel } from "../features/judge/JudgePanel.jsx";
import { Gate } from "../features/play/Gate.jsx";
import { PlayPanel } from "../features/play/PlayPanel.jsx";
import { WhyPanel } from "../features/why/WhyPanel.jsx";
import { Choice } from "../shared/controls.jsx";
import { scrollToStart } from "../shared/Sections.jsx";
import { t } from "../text/language.js";

/** The tabs, in order. One that `stays` holds input or long work, and is only hidden when left.
 * @type {Record<string, {title: import("../text/language.js").Words,
 *   View: import("preact").FunctionComponent, stays?: boolean}>} */
export const PANELS = {
  explore: { title: (text) => text.explore.title, View: ExplorePanel },
  why: { title: (text) => text.why.title, View: WhyPanel },
  play: { title: (text) => text.play.title, View: PlayPanel },
  judge: { title: (text) => text.judge.title, View: JudgePanel, stays: true },
  design: { title: (text) => text.design.title, View: DesignPanel, stays: true },
};

export function Panels() {
  const open = panel.value;
  const gated = editor.guarded.value && open !== "play";
  const shown = gated ? null : open;
  const visited = useRef(new Set()).current.add(shown);
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => scrollToStart(element.current), [shown]);
  const rows = Object.entries(PANELS);
  const titles = Object.fromEntries(rows.map(([name, { title }]) => [name, title(t())]));
  return (
    <section class="panels" aria-label={t().panelsLabel}>
      <Choice
        kind="tabs"
        label={t().panelsLabel}
        options={titles}
        value={open}
        onChange={(name) => openPanel(name === open ? null : name)}
      />
      {!open && (
        <div class="summaries">
          {rows.map(([name]) => (
            <button key={name} type="button" class="plain" onClick={() => openPanel(name)}>
              <b>{titles[name]}</b> <span>{t().panelSummaries[name]}</span>
            </button>
          ))}
        </div>
      )}
      <div
        class="panel"
        ref={element}
        hidden={!open}
        role="group"
        tabIndex={0}
        aria-label={titles[open ?? ""]}
      >
        {gated && <Gate />}
        {rows.map(([name, { View, stays }]) => (
          <div key={name} hidden={name !== shown}>
            {(stays ? visited.has(name) : name === shown) && <View />}
          </div>
        ))}
      </div>
    </section>
  );
}
