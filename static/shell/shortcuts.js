// Keys that work anywhere outside a text field. The board's own keys are in model/gestures.js.

import { answers, dialog, editor, openPanel, viewport } from "../app.js";
import { randomise } from "../features/toolbar/Toolbar.jsx";

export const ZOOM_STEP = 1.5;

/** @type {Record<string, () => unknown>} */
const KEYS = {
  w: () => (editor.tool.value = "wall"),
  h: () => (editor.tool.value = "hole"),
  e: () => (editor.tool.value = "erase"),
  p: () => (editor.tool.value = "pin"),
  b: () => (editor.rectangles.value = !editor.rectangles.value),
  r: () => randomise(),
  "+": () => viewport.zoom(ZOOM_STEP),
  "=": () => viewport.zoom(ZOOM_STEP),
  "-": () => viewport.zoom(1 / ZOOM_STEP),
  0: () => viewport.fit(),
  "[": () => answers.step(-1n),
  "]": () => answers.step(1n),
  1: () => openPanel("explore"),
  2: () => openPanel("why"),
  3: () => openPanel("judge"),
  4: () => openPanel("design"),
  "?": () => (dialog.value = "help"),
};

/** @type {Record<string, (shift: boolean) => void>} */
const CONTROL_KEYS = {
  z: (shift) => (shift ? editor.redo() : editor.undo()),
  y: () => editor.redo(),
};

/** Whether the event comes from somewhere that takes text. @param {Event} event */
export function isTyping(event) {
  const [target] = event.composedPath();
  const fields = "input:not([type=checkbox], [type=range]), textarea, select";
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(fields));
}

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
    const action = (control ? CONTROL_KEYS : KEYS)[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}
