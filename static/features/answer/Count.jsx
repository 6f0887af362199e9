import { answers } from "../../app.js";
import { Button } from "../../shared/controls.jsx";
import { copy } from "../../shared/transfer.js";
import { t } from "../../text/language.js";

export function Count() {
  const { count } = answers.current.value;
  if (!count) return <p>{t().task.working}</p>;
  return (
    <>
      <div class="row spread">
        <p>{t().answer.digits(count.length)}</p>
        <Button kind="primary" icon="copy" label={t().copy} onClick={() => copy(count)} />
      </div>
      <p class="digits">{count}</p>
    </>
  );
}
