import { answerHidden, dialog, editor, panel } from "../app.js";
import { Answer } from "../features/answer/Answer.jsx";
import { BoardView } from "../features/board/BoardView.jsx";
import { PlayTools } from "../features/play/PlayTools.jsx";
import { Toolbar } from "../features/toolbar/Toolbar.jsx";
import { Printout } from "../shared/Printout.jsx";
import { Announcements } from "./Announcements.jsx";
import { Dialogs } from "./Dialogs.jsx";
import { Header } from "./Header.jsx";
import { Notice } from "./Notice.jsx";
import { Panels } from "./Panels.jsx";

const layout = () =>
  [panel.value && "with-panel", editor.playing.value && "playing", answerHidden.value && "hiding"]
    .filter(Boolean)
    .join(" ");

export const App = () => (
  <>
    <div class="app">
      <Header />
      <main class={layout()}>
        <Answer />
        <BoardView />
        {editor.playing.value ? <PlayTools /> : <Toolbar />}
        <Panels />
        <Announcements />
      </main>
      <Dialogs />
      {!dialog.value && <Notice />}
    </div>
    <Printout />
  </>
);
