import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { notice, shelf } from "../../app.js";
import { LANGUAGE_NAMES, detectLanguage } from "../../programs/language.js";
import { t } from "../../text/language.js";

/** @import { Signal } from "@preact/signals" */
/** @import { Language } from "../../programs/language.js" */

/** Kept here too, for when storage is not to be had. @type {Record<string, Signal<string>>} */
const drafts = {};

/** An editor for this problem's draft, fetched only now.
 * @param {string} problem @param {Language | undefined} override */
export function useCodeEditor(problem, override) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const loaded = useRef(
    /** @type {Promise<import("./code-editor.js").CodeEditor | void> | null} */ (null),
  );
  const draft = (drafts[problem] ??= signal(shelf.recall(`program.${problem}`) ?? ""));
  const detected = detectLanguage(draft.value);
  const language = override ?? detected;
  const { editorLabel, editorHint } = t().judge.break;
  useEffect(() => {
    let warned = false;
    /** @param {string} code */
    const keep = (code) => {
      draft.value = code;
      if (shelf.remember(`program.${problem}`, code) || warned) return;
      warned = true;
      notice.value = { words: (text) => text.judge.break.notSaved, lasting: true };
    };
    const made = (loaded.current = import("./code-editor.js").then(
      ({ CodeEditor }) =>
        holder.current ? new CodeEditor(holder.current, draft.peek(), editorHint, keep) : undefined,
      () => void (notice.value = { words: (text) => text.judge.break.noEditor, lasting: true }),
    ));
    return () => void made.then((code) => code?.destroy());
  }, [problem, editorHint]);
  useEffect(() => {
    loaded.current?.then((code) =>
      code?.setLanguage(language, editorLabel(language && LANGUAGE_NAMES[language])),
    );
  }, [problem, editorHint, language]);
  return {
    holder,
    /** Null if the source shows none of ours. */
    detected: draft.value.trim() ? detected : null,
    /** After any replacement that is still waiting for the editor. */
    read: () => Promise.resolve(loaded.current).then(() => draft.peek()),
    replace: async (/** @type {string} */ code) => (await loaded.current)?.replace(code),
    goTo: async (/** @type {number} */ line) => (await loaded.current)?.goTo(line),
  };
}
