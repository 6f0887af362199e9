import { useSignal } from "@preact/signals";
import { editor } from "../../app.js";
import { Button, Check, Field } from "../../shared/controls.jsx";
import { IS_LOCAL, copy, linkTo } from "../../shared/transfer.js";
import { t } from "../../text/language.js";
import { viewFields } from "./view.js";

const LONGEST_SAFE_LINK = 2000;

export function Share() {
  const words = t().share;
  const asPuzzle = useSignal(editor.playing.value);
  const withView = useSignal(true);
  const view = asPuzzle.value ? "" : viewFields();
  const link = linkTo(editor.position.value, asPuzzle.value) + (withView.value ? view : "");
  const snippet = embedding(`${link}&mode=embed`);
  return (
    <>
      <div class="fields">
        <Field label={words.link}>
          <input
            type="text"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
        <Button kind="primary" icon="copy" label={t().copy} onClick={() => copy(link)} />
      </div>
      <Check label={words.asPuzzle} value={asPuzzle} />
      {view && <Check label={words.withView} value={withView} />}
      <details>
        <summary>{words.embed}</summary>
        <div class="stack">
          <Field label={words.snippet}>
            <textarea
              readOnly
              rows={4}
              value={snippet}
              onFocus={(event) => event.currentTarget.select()}
            />
          </Field>
          <div>
            <Button icon="copy" label={words.copySnippet} onClick={() => copy(snippet)} />
          </div>
        </div>
      </details>
      {IS_LOCAL && <p class="problem">{words.local}</p>}
      <p class="aside">{link.length > LONGEST_SAFE_LINK ? words.long : words.private}</p>
    </>
  );
}

/** The browser writes the tag, and so escapes the address. @param {string} src */
function embedding(src) {
  const attributes = { src, title: "Ceasefire", width: "100%", height: "480", loading: "lazy" };
  return Object.assign(document.createElement("iframe"), attributes).outerHTML;
}
