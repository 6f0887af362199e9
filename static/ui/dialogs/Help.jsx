import { editor } from "../../app.js";
import { BUILD } from "../../solver/runtime.js";
import { t } from "../../text/language.js";
import { Button } from "../controls.jsx";
import { download } from "../transfer.js";

export function Help() {
  const words = t().help;
  const saveNotices = () =>
    download("NOTICES.txt", document.getElementById("notices")?.textContent ?? "");
  return (
    <>
      <p>
        {t().rules[editor.puzzle.value.piece]} {words.about}
      </p>
      <table>
        <tbody>
          {words.shortcuts.map(([keys, meaning]) => (
            <tr key={keys}>
              <th scope="row">
                <kbd>{keys}</kbd>
              </th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="row wrap links">
        {BUILD.wheel ? (
          <>
            <a href="ceasefire.html" download>
              {words.singleFile}
            </a>
            <a href={BUILD.wheel} download>
              {words.wheel}
            </a>
            <a href="NOTICES.txt">{words.notices}</a>
          </>
        ) : (
          <Button label={words.notices} onClick={saveNotices} />
        )}
      </p>
    </>
  );
}
