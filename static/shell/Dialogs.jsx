import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../app.js";
import { t } from "../text/language.js";
import { Button } from "../shared/controls.jsx";
import { Notice } from "./Messages.jsx";
import { Boards } from "../features/my-boards/Boards.jsx";
import { Count } from "../features/answer/Count.jsx";
import { Examples } from "../features/examples/Examples.jsx";
import { Export } from "../features/export/Export.jsx";
import { Help } from "../features/help/Help.jsx";
import { Share } from "../features/share/Share.jsx";

const CONTENTS = {
  examples: Examples,
  boards: Boards,
  share: Share,
  export: Export,
  help: Help,
  count: Count,
};

export function Dialogs() {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const name = dialog.value;
  const close = () => (dialog.value = null);
  useLayoutEffect(() => (name ? element.current?.showModal() : element.current?.close()), [name]);
  const Content = name && CONTENTS[name];
  return (
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      onClose={(event) => event.currentTarget.open || close()}
      onPointerDown={(event) => event.target === event.currentTarget && close()}
    >
      {Content && (
        <div class="stack">
          <div class="row spread">
            <h2 id="dialog-title">{name === "count" ? t().answer.exact : t().dialogs[name]}</h2>
            <Button kind="bare" icon="close" label={t().close} onClick={close} />
          </div>
          <Content />
          <Notice />
        </div>
      )}
    </dialog>
  );
}
