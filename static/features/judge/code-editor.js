// CodeMirror, in a file of its own so that it is downloaded only when wanted.

import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.bool], color: "var(--second)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

const LOOK = EditorView.theme({
  "&": { height: "15rem", fontSize: "0.82rem" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-cursor": { borderLeftColor: "var(--ink)" },
  ".cm-gutters, .cm-panels, .cm-tooltip": {
    background: "var(--sunken)",
    color: "var(--muted)",
    border: "none",
  },
  ".cm-activeLine, .cm-activeLineGutter": { background: "transparent" },
  ".cm-selectionBackground": { background: "var(--selection) !important" },
  ".cm-placeholder": { color: "var(--muted)" },
});

export class CodeEditor {
  #view;

  /** @param {HTMLElement} holder @param {string} code @param {string} label @param {string} hint
   * @param {(code: string) => void} onChange */
  constructor(holder, code, label, hint, onChange) {
    // In a shadow root CodeMirror adopts its styles, which the security policy allows.
    const root = holder.shadowRoot ?? holder.attachShadow({ mode: "open" });
    this.#view = new EditorView({
      doc: code,
      root,
      parent: root,
      extensions: [
        basicSetup,
        python(),
        indentUnit.of("    "),
        syntaxHighlighting(COLOURS),
        LOOK,
        placeholder(hint),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && onChange(state.doc.toString()),
        ),
      ],
    });
  }

  /** As an edit, so that undo brings the old text back. @param {string} code */
  replace(code) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
  }

  destroy() {
    this.#view.destroy();
  }
}
