// Keeps the address in step with the board, in both directions.

import { EMBEDDED, editor, link, notice, openPanel, openPuzzle } from "../../app.js";
import { panel, shelf, withdraw } from "../../app.js";
import { sampleOf } from "../../model/examples.js";
import { LinkError, decodeLink, encodeLink, isEmbedded, withMode } from "../../model/link.js";
import { onChange } from "../../shared/signals.js";
import { showView } from "./view.js";

const RETRY_MILLISECONDS = 1000;

let retry = 0;
/** @type {import("../../app.js").Notice | null} */
let badLink = null;

export function keepAddress() {
  followAddress();
  addEventListener("hashchange", () => {
    if (isEmbedded(location.hash) !== EMBEDDED) location.reload();
    else if (!followAddress() && !EMBEDDED) showLink();
  });
  if (EMBEDDED) return; // A reload brings back the author's board.
  onChange(link, () => {
    withdraw(badLink);
    showLink();
  });
  onChange(editor.playing, showLink);
}

/** Beyond some rate, browsers refuse to change the address: Safari throws, and Chrome says nothing. */
function showLink() {
  const wanted = `#${withMode(link.value, editor.playing.value)}`;
  clearTimeout(retry);
  try {
    history.replaceState(null, "", wanted);
  } catch {
    // Noticed below.
  }
  if (location.hash !== wanted) retry = window.setTimeout(showLink, RETRY_MILLISECONDS);
}

/** Whether the address held a board. */
function followAddress() {
  try {
    const fragment = location.hash;
    const found = decodeLink(fragment);
    if (!found) return false;
    withdraw(badLink);
    const linked = found.position ?? sampleOf(found.piece);
    // Only this tab's own board, as after a reload, carries on its draft.
    if (!shelf.isOwnDraft(encodeLink(linked))) shelf.closeDraft();
    if (found.playing) {
      openPuzzle(linked);
    } else {
      editor.release();
      if (panel.value === "play") openPanel(null);
      editor.open(linked, "linked");
      showView(fragment);
    }
    return true;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notice.value = badLink = {
      words: (text) => text.link[error.code](error.values),
      lasting: true,
    };
    return false;
  }
}
