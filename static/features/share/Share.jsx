import { useSignal } from "@preact/signals";
import { editor } from "../../app.js";
import { Button, Check, Field } from "../../shared/controls.jsx";
import { IS_LOCAL, copy, linkTo } from "../../shared/transfer.js";
import { t } from "../../text/language.js";

const LONGEST_SAFE_LINK = 2000;

export function Share() {
  const words = t().share;
  const asPuzzle = useSignal(editor.playing.value);
  const link = linkTo(editor.position.value, asPuzzle.value);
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
      {IS_LOCAL && <p class="problem">{words.local}</p>}
      <p class="aside">{link.length > LONGEST_SAFE_LINK ? words.long : words.private}</p>
    </>
  );
}
