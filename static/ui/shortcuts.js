// Keys that work anywhere outside a text field. The board's own keys are in state/gestures.js.

import { answers, dialog, editor, openPanel, viewport } from "../app.js";
import { randomise } from "./Toolbar.jsx";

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
  addEventListener("keydown", (event) => {
    if (isTyping(event) || dialog.value || event.altKey) return;
    const action = (event.ctrlKey || event.metaKey ? CONTROL_KEYS : KEYS)[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}
