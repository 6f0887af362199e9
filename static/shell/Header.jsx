import { dialog, editor, shelf } from "../app.js";
import { withPiece } from "../model/board.js";
import { problemNamed, problemOf } from "../model/problems.js";
import { Button, Choice } from "../shared/controls.jsx";
import { switchLanguage, t } from "../text/language.js";
import { DIALOGS } from "./Dialogs.jsx";

export const Header = () => (
  <header>
    <h1>Ceasefire</h1>
    <Choice
      label={t().problem}
      kind="segments problems"
      disabled={editor.guarded.value}
      options={{ ...t().pieces.problems, more: t().pieces.more }}
      value={problemOf(editor.position.value.piece)?.id ?? "more"}
      onChange={(id) =>
        id === "more"
          ? (dialog.value = "pieces")
          : editor.reshape((position) => withPiece(position, problemNamed(id).piece))
      }
    />
    <nav aria-label={t().menu}>
      {Object.entries(DIALOGS).map(
        ([name, { title, icon, kind = "plain" }]) =>
          icon && (
            <Button
              key={name}
              label={title(t())}
              icon={icon}
              kind={kind}
              onClick={() => (dialog.value = name)}
            />
          ),
      )}
      {/* Drawn, since a computer without Chinese may have no font for it. */}
      <Button
        label={t().otherLanguage}
        kind={t().tag === "en" ? "bare" : "plain language"}
        icon={t().tag === "en" ? "chinese" : undefined}
        onClick={() => {
          switchLanguage();
          shelf.remember("language", t().tag);
        }}
      />
    </nav>
  </header>
);
