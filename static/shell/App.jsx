import { dialog, panel } from "../app.js";
import { Answer } from "../features/answer/Answer.jsx";
import { BoardView } from "../features/board/BoardView.jsx";
import { Toolbar } from "../features/toolbar/Toolbar.jsx";
import { Printout } from "../shared/Printout.jsx";
import { Announcements } from "./Announcements.jsx";
import { Dialogs } from "./Dialogs.jsx";
import { Header } from "./Header.jsx";
import { Notice } from "./Notice.jsx";
import { Panels } from "./Panels.jsx";

export const App = () => (
  <>
    <div class="app">
      <Header />
      <main class={panel.value ? "with-panel" : ""}>
        <Answer />
        <BoardView />
        <Toolbar />
        <Panels />
        <Announcements />
      </main>
      <Dialogs />
      {!dialog.value && <Notice />}
    </div>
    <Printout />
  </>
);
