import { useRef } from "preact/hooks";
import { dialog, editor, openPanel, panel } from "../app.js";
import { withPiece } from "../model/board.js";
import { switchLanguage, t } from "../text/language.js";
import { Answer } from "../features/answer/Answer.jsx";
import { BoardView } from "../features/board/BoardView.jsx";
import { Button, Choice, keysOf } from "../shared/controls.jsx";
import { Dialogs } from "./Dialogs.jsx";
import { Announcements, Notice } from "./Messages.jsx";
import { DesignPanel } from "../features/design/DesignPanel.jsx";
import { ExplorePanel } from "../features/explore/ExplorePanel.jsx";
import { JudgePanel } from "../features/judge/JudgePanel.jsx";
import { WhyPanel } from "../features/why/WhyPanel.jsx";
import { Printout } from "../shared/Printout.jsx";
import { Toolbar, reshape } from "../features/toolbar/Toolbar.jsx";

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

const Header = () => (
  <header>
    <h1>Ceasefire</h1>
    <Choice
      label={t().problem}
      options={t().problems}
      value={editor.puzzle.value.piece}
      onChange={(piece) => reshape((puzzle) => withPiece(puzzle, piece))}
    />
    <nav aria-label={t().menu}>
      {keysOf(t().dialogs).map((name) => (
        <Button
          key={name}
          label={t().dialogs[name]}
          icon={name}
          kind={name === "help" ? "bare" : "plain"}
          onClick={() => (dialog.value = name)}
        />
      ))}
      <Button label={t().otherLanguage} kind="plain language" onClick={switchLanguage} />
    </nav>
  </header>
);

function Panels() {
  const open = panel.value;
  // These two hold the user's input and long work, so they stay mounted once opened.
  const visited = useRef(new Set()).current.add(open);
  return (
    <section class="panels" aria-label={t().panelsLabel}>
      <Choice
        kind="tabs"
        label={t().panelsLabel}
        options={t().panels}
        value={open}
        onChange={(name) => openPanel(name === open ? null : name)}
      />
      <div
        class="panel"
        hidden={!open}
        role="group"
        tabIndex={0}
        aria-label={open ? t().panels[open] : undefined}
      >
        {open === "explore" && <ExplorePanel />}
        {open === "why" && <WhyPanel />}
        <div hidden={open !== "judge"}>{visited.has("judge") && <JudgePanel />}</div>
        <div hidden={open !== "design"}>{visited.has("design") && <DesignPanel />}</div>
      </div>
    </section>
  );
}
