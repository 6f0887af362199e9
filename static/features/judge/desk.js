// The judge file on the desk: its bytes, how to read them, and its answers. Python does the reading.

import { computed, effect, signal, untracked } from "@preact/signals";
import { dialog, editor, notice, openPanel, solver } from "../../app.js";
import { positionFromRows } from "../../model/board.js";
import { LIMITS, PROBLEMS } from "../../model/facts.js";
import { problemOf } from "../../model/problems.js";
import { Task } from "../../python/task.js";
import { isTyping } from "../../shared/typing.js";

/** A text box would choke on more, so a longer paste is treated as a file. */
const LONGEST_SHOWN = 100_000;
const TYPING_PAUSE_MILLISECONDS = 200;

export const judgeView = signal(/** @type {"input" | "break"} */ ("input"));
/** Python keeps its reading of a file under `id`, so no two files may have the same. */
export const source = signal({ id: Date.now(), text: "", name: "", bytes: new Uint8Array() });
export const overrides = {
  problem: signal(""),
  layout: signal(""),
  open: signal(""),
  wall: signal(""),
  hole: signal(""),
};

export const judging = new Task(solver, "judge");
const fetching = new Task(solver, "case");

export const reading = computed(() => judging.updates.value[0]?.reading);
export const cases = computed(() => judging.updates.value.flatMap((update) => update.case ?? []));
export const openedCase = signal(0);

/** The problem of the board on the page, or else the first. */
export const problemAtHand = () => problemOf(editor.position.value.piece) ?? PROBLEMS[0];

const options = computed(() =>
  Object.fromEntries(
    Object.entries(overrides).map(([name, { value }]) => [name, value.trim() || null]),
  ),
);

/** The file as it was last sent to be judged. @type {import("../../python/messages.js").JudgeFile} */
export let judged;

effect(() => {
  const [{ id, name, bytes }, chosen] = [source.value, options.value];
  untracked(() => {
    judging.reset();
    fetching.reset();
    openedCase.value = 0;
  });
  if (!bytes.length) return;
  const fallback = untracked(problemAtHand).id;
  const file = (judged = { id, pasted: !name || name === "…", overrides: chosen, fallback });
  const start = () => judging.start({ file }, { attachment: bytes });
  const timer = setTimeout(start, TYPING_PAUSE_MILLISECONDS);
  return () => clearTimeout(timer);
});

/** @param {string} text */
export function takeText(text) {
  const shown = text.length <= LONGEST_SHOWN;
  const bytes = new TextEncoder().encode(text);
  source.value = {
    id: source.value.id + 1,
    text: shown ? text : "",
    name: shown ? "" : "…",
    bytes,
  };
}

/** @param {File} file */
export async function takeFile(file) {
  const small = file.size <= LIMITS.fileMegabytes * 2 ** 20;
  const buffer = small ? await file.arrayBuffer().catch(() => null) : null;
  if (buffer) {
    source.value = {
      id: source.value.id + 1,
      text: "",
      name: file.name,
      bytes: new Uint8Array(buffer),
    };
    return;
  }
  notice.value = {
    words: (text) =>
      small
        ? text.judge.unreadable(file.name)
        : text.judge.tooLarge(file.name, LIMITS.fileMegabytes),
    lasting: true,
  };
}

/** @param {number} number From 1. */
export async function openCase(number) {
  const values = { file: judged, number };
  const { piece, rows, pins } = await fetching.start(values, { attachment: source.value.bytes });
  editor.open({ ...positionFromRows(piece, rows), pins });
  openedCase.value = number;
}

/** Files dropped anywhere, and text pasted outside a text box, come to the desk. */
export function listenForInput() {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const intoDesk = event.target instanceof HTMLElement && event.target.id === "judge-input";
    const forTextBox = isTyping(event) && !(intoDesk && (text?.length ?? 0) > LONGEST_SHOWN);
    if (event.defaultPrevented || (!file && (forTextBox || dialog.value || !text?.trim()))) return;
    event.preventDefault();
    if (editor.guarded.value) return openPanel("judge");
    if (file) takeFile(file);
    else takeText(text ?? "");
    openPanel("judge");
    judgeView.value = "input";
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
