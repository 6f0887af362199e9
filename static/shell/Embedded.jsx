// The board and its answer alone, for a frame in someone's course notes.

import { dialog, link, onView, panel } from "../app.js";
import { Answer } from "../features/answer/Answer.jsx";
import { BoardView } from "../features/board/BoardView.jsx";
import { HeatMap } from "../features/explore/ExplorePanel.jsx";
import { viewFields } from "../features/share/view.js";
import { WhyView } from "../features/why/WhyPanel.jsx";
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
      <div class="panels stack">
        {panel.value === "why" && <WhyView />}
        {panel.value === "explore" && onView.heat.value && <HeatMap />}
        <a href={`#${link.value}${viewFields()}`} target="_blank" rel="noopener">
          {t().share.openWhole}
        </a>
      </div>
      <Announcements />
    </main>
    <Dialogs />
    {!dialog.value && <Notice />}
  </div>
);
