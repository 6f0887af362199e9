import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../app.js";
import { Count } from "../features/answer/Count.jsx";
import { Examples } from "../features/examples/Examples.jsx";
import { Export } from "../features/export/Export.jsx";
import { Help } from "../features/help/Help.jsx";
import { Boards } from "../features/my-boards/Boards.jsx";
import { Pieces } from "../features/pieces/Pieces.jsx";
import { Share } from "../features/share/Share.jsx";
import { Button } from "../shared/controls.jsx";
import { t } from "../text/language.js";
import { Notice } from "./Notice.jsx";

/** One with an `icon` has a button in the header, of that `kind`.
 * @type {Record<string, {title: import("../text/language.js").Words, View: import("preact").FunctionComponent,
 *   icon?: import("../shared/Icon.jsx").IconName, kind?: string}>} */
export const DIALOGS = {
  examples: { title: (text) => text.examples.title, View: Examples, icon: "examples" },
  boards: { title: (text) => text.myBoards.title, View: Boards, icon: "boards" },
  share: { title: (text) => text.share.title, View: Share, icon: "share" },
  export: { title: (text) => text.export.title, View: Export, icon: "export" },
  help: { title: (text) => text.help.title, View: Help, icon: "help", kind: "bare" },
  pieces: { title: (text) => text.pieces.others, View: Pieces },
  count: { title: (text) => text.answer.exact, View: Count },
};

export function Dialogs() {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const name = dialog.value;
  const close = () => (dialog.value = null);
  useLayoutEffect(() => (name ? element.current?.showModal() : element.current?.close()), [name]);
  const shown = name && DIALOGS[name];
  return (
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      onClose={(event) => event.currentTarget.open || close()}
      onPointerDown={(event) => event.target === event.currentTarget && close()}
    >
      {shown && (
        <div class="stack">
          <div class="row spread">
            <h2 id="dialog-title">{shown.title(t())}</h2>
            <Button kind="bare" icon="close" label={t().close} onClick={close} />
          </div>
          <shown.View />
          <Notice />
        </div>
      )}
    </dialog>
  );
}
