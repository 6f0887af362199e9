// The text on the desk: where it comes from, and how the user wants it read.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { dialog, editor, notice, openPanel } from "../../app.js";
import { LIMITS } from "../../model/facts.js";
import { onChange } from "../../shared/signals.js";
import { isTyping } from "../../shared/typing.js";
import { JudgeFile } from "./judge-file.js";
import { boardPiece, chosen } from "./problem.js";

/** A text box would choke on more, so a longer paste is treated as a file. */
const LONGEST_SHOWN = 100_000;
const TYPING_PAUSE_MILLISECONDS = 200;
const LINK = /^[^\s#]*#((?:piece|board|mode|v\d+)=\S+)$/;

export const judgeView = signal(/** @type {"input" | "break"} */ ("input"));
/** What has a `name` is not shown in the text box. */
export const source = signal({
  content: /** @type {string | Uint8Array} */ (""),
  name: "",
  isTyped: false,
});
/** They hold for this text only. */
export const overrides = {
  problem: signal(""),
  layout: signal(""),
  open: signal(""),
  wall: signal(""),
  hole: signal(""),
};
export const onDesk = signal(/** @type {JudgeFile | null} */ (null));
/** What the user's program printed for the text on the desk. */
export const output = signal("");

const wanted = computed(() => {
  const given = Object.entries(overrides).filter(([, { value }]) => value);
  return {
    problem: chosen.value?.id,
    ...Object.fromEntries(given.map(([name, { value }]) => [name, value])),
  };
});

let forget = () => {};

/** Read the text anew. @param {boolean} opens Whether a lone board goes on the board. */
function reread(opens) {
  forget();
  const { content, name, isTyped } = source.peek();
  const file = content.length || name ? new JudgeFile(content, wanted.peek()) : null;
  onDesk.value = file;
  if (!file) return;
  const timer = setTimeout(() => file.answer(), isTyped ? TYPING_PAUSE_MILLISECONDS : 0);
  const unwatch = file.reading.subscribe((reading) => {
    if (opens && reading?.cases === 1) file.open(1);
  });
  forget = () => {
    clearTimeout(timer);
    unwatch();
    file.close();
  };
}

let [lastSource, lastOverrides] = [source.peek(), ""];
effect(() => {
  const [now, isChosen] = [source.value, chosen.value !== null];
  const named = JSON.stringify(Object.values(overrides).map(({ value }) => value));
  // When a choice has only lapsed, the board has just been changed, and must stay as it is.
  const opens = isChosen || now !== lastSource || named !== lastOverrides;
  [lastSource, lastOverrides] = [now, named];
  untracked(() => reread(opens));
});

// The answers for a bare board were those of the piece that was in use.
onChange(boardPiece, () => {
  const file = onDesk.peek();
  if (!file || file.piece.peek() === boardPiece.peek()) return;
  output.value = "";
  const reading = file.reading.peek();
  if (reading && !reading.is_judge_file && !reading.piece) reread(false);
});

export const forgetOverrides = () =>
  batch(() => Object.values(overrides).forEach((each) => (each.value = "")));

export const detectProblem = () =>
  batch(() => {
    chosen.value = null;
    source.value = { ...source.value };
  });

/** @param {string | Uint8Array} content @param {string} name */
function take(content, name) {
  batch(() => {
    forgetOverrides();
    output.value = "";
    source.value = { content, name, isTyped: false };
  });
}

/** @param {string} text */
export const takeText = (text) => take(text, text.length <= LONGEST_SHOWN ? "" : "…");

/** One key pressed in the text box leaves it the same text. @param {string} text */
export function amendText(text) {
  const { content, name } = source.peek();
  if (name || !text || Math.abs(text.length - content.length) > 1) takeText(text);
  else source.value = { content: text, name, isTyped: true };
}

/** @param {File} file */
export async function takeFile(file) {
  const buffer = await contentOf(file, () => file.arrayBuffer());
  if (buffer) take(new Uint8Array(buffer), file.name);
}

/** Null, with a notice, if it cannot be had.
 * @type {<T>(file: File, read: () => Promise<T>) => Promise<T | null>} */
export async function contentOf(file, read) {
  const small = file.size <= LIMITS.fileMegabytes * 2 ** 20;
  const content = small ? await read().catch(() => null) : null;
  if (content !== null) return content;
  notice.value = {
    words: (text) =>
      small
        ? text.judge.unreadable(file.name)
        : text.judge.tooLarge(file.name, LIMITS.fileMegabytes),
    lasting: true,
  };
  return null;
}

/** Files dropped anywhere, and text pasted outside a text box, come to the desk. */
export function listenForInput() {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain") ?? ""];
    const intoDesk = event.target instanceof HTMLElement && event.target.id === "judge-input";
    const forTextBox = isTyping(event) && !(intoDesk && text.length > LONGEST_SHOWN);
    if (event.defaultPrevented || (!file && (forTextBox || dialog.value || !text.trim()))) return;
    event.preventDefault();
    // A link is followed as any other is, so that a puzzle keeps its regions and its secret.
    const fragment = file ? undefined : LINK.exec(text.trim())?.[1];
    if (fragment) return void (location.hash = fragment);
    openPanel("judge");
    if (editor.guarded.value) return;
    if (file) takeFile(file);
    else takeText(text);
    judgeView.value = "input";
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
