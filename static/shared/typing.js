/** Whether the event comes from somewhere that takes text. @param {Event} event */
export function isTyping(event) {
  const [target] = event.composedPath();
  const fields = "input:not([type=checkbox], [type=range]), textarea, select";
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(fields));
}
