// Keys that work anywhere outside a text field. The board's own keys are in model/gestures.js.

import { answers, dialog, editor, game, openPanel, viewport } from "../app.js";
import { nextHint } from "../features/play/hinting.js";
import { randomise } from "../features/toolbar/Toolbar.jsx";
import { ZOOM_STEP } from "../model/viewport.js";
import { isTyping } from "../shared/typing.js";
import { PANELS } from "./Panels.jsx";

/** @type {Record<string, () => unknown>} */
const EDITING_KEYS = {
  w: () => (editor.tool.value = "wall"),
  h: () => (editor.tool.value = "hole"),
  e: () => (editor.tool.value = "erase"),
  p: () => (editor.tool.value = "pin"),
  b: () => (editor.rectangles.value = !editor.rectangles.value),
  r: () => randomise(),
  "[": () => answers.step(-1n),
  "]": () => answers.step(1n),
};

/** @type {Record<string, () => unknown>} */
const PLAYING_KEYS = { h: nextHint };

/** @type {Record<string, () => unknown>} */
const KEYS = {
  "+": () => viewport.zoom(ZOOM_STEP),
  "=": () => viewport.zoom(ZOOM_STEP),
  "-": () => viewport.zoom(1 / ZOOM_STEP),
  0: () => viewport.fit(),
  ...Object.fromEntries(Object.keys(PANELS).map((name, at) => [at + 1, () => openPanel(name)])),
  "?": () => (dialog.value = "help"),
};

/** @type {Record<string, (shift: boolean) => void>} */
const CONTROL_KEYS = {
  z: (shift) => (shift ? undoing().redo() : undoing().undo()),
  y: () => undoing().redo(),
};

const undoing = () => (editor.playing.value ? game : editor);

export function listenForShortcuts() {
  /** A field with typing that has not taken effect yet. @type {EventTarget | null} */
  let unfinished = null;
  addEventListener("input", (event) => (unfinished = event.target));
  addEventListener("change", () => (unfinished = null));
  addEventListener("keydown", (event) => {
    const { target } = event;
    const control = event.ctrlKey || event.metaKey;
    // Once a toolbar's field has acted on the board, it is the board that Undo should take back.
    const acted = target instanceof Element && target.closest(".toolbar") && target !== unfinished;
    if ((isTyping(event) && !(control && acted)) || dialog.value || event.altKey) return;
    const plainKeys = { ...KEYS, ...(editor.playing.value ? PLAYING_KEYS : EDITING_KEYS) };
    const action = (control ? CONTROL_KEYS : plainKeys)[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}
