// The board with its answer, or a puzzle, alone, for a frame in someone's course notes.

import { dialog, editor, link, onView, panel } from "../app.js";
import { Answer } from "../features/answer/Answer.jsx";
import { BoardView } from "../features/board/BoardView.jsx";
import { HeatMap } from "../features/explore/HeatMap.jsx";
import { PlayTools } from "../features/play/PlayTools.jsx";
import { Standing } from "../features/play/Standing.jsx";
import { viewFields } from "../features/share/view.js";
import { WhyView } from "../features/why/WhyPanel.jsx";
import { withMode } from "../model/link.js";
import { t } from "../text/language.js";
import { Announcements } from "./Announcements.jsx";
import { Dialogs } from "./Dialogs.jsx";
import { Notice } from "./Notice.jsx";

export const Embedded = () => (
  <div class="app embedded">
    <main>
      <h1 class="unseen">Ceasefire</h1>
      <Answer />
      <BoardView />
      <div class="panels">
        <div class="panel stack">
          {panel.value === "why" && <WhyView />}
          {panel.value === "explore" && onView.heat.value && <HeatMap />}
          {editor.playing.value && <Standing />}
        </div>
        <a href={`#${wholeLink()}`} target="_blank" rel="noopener">
          {t().share.openWhole}
        </a>
      </div>
      {editor.playing.value && <PlayTools />}
      <Announcements />
    </main>
    <Dialogs />
    {!dialog.value && <Notice />}
  </div>
);

/** A puzzle stays a puzzle. */
const wholeLink = () =>
  editor.playing.value ? withMode(link.value, true) : link.value + viewFields();
