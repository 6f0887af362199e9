import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { dialog, editor, notice, shelf } from "../../app.js";
import { MOST_DRAFTS, puzzleOf } from "../../state/shelf.js";
import { t } from "../../text/language.js";
import { Button, Card, Form, Input } from "../controls.jsx";

/** @import { Entry } from "../../state/shelf.js" */

export function Boards() {
  const words = t().boards;
  const name = useSignal("");
  const { entries, unreadable } = useMemo(() => shelf.list(), [shelf.revision.value]);
  const save = () => {
    const chosen = name.value.trim();
    if (shelf.save(chosen, editor.puzzle.value)) name.value = "";
    else notice.value = { words: (text) => text.boards.notSaved(chosen), lasting: true };
  };
  return (
    <>
      <Form onSubmit={save}>
        <div class="fields">
          <Input label={words.name} value={name} pattern=".*\S.*" />
          <Button submit kind="primary" label={words.save} />
        </div>
      </Form>
      {unreadable > 0 && <p class="problem">{words.unreadable}</p>}
      <List title={words.saved} entries={entries.filter((entry) => entry.name !== null)} />
      <List
        title={words.recent(MOST_DRAFTS)}
        entries={entries.filter((entry) => entry.name === null)}
      />
    </>
  );
}

/** @param {{title: string, entries: Entry[]}} props */
const List = ({ title, entries }) => (
  <>
    <h3>{title}</h3>
    {!entries.length && <p class="aside">{t().boards.none}</p>}
    <div class="cards">
      {entries.map((entry) => (
        <Saved key={entry.key} entry={entry} />
      ))}
    </div>
  </>
);

/** @param {{entry: Entry}} props */
function Saved({ entry }) {
  const puzzle = useMemo(() => puzzleOf(entry), [entry.link]);
  const time = new Date(entry.time).toLocaleString(t().tag, {
    dateStyle: "short",
    timeStyle: "short",
  });
  const label = entry.name ?? time;
  const remove = () => {
    shelf.remove(entry);
    const run = () => shelf.put(entry) && (notice.value = null);
    notice.value = {
      words: (text) => text.boards.deleted(label),
      action: { label: (text) => text.tools.undo, run },
      lasting: true,
    };
  };
  const open = () => {
    if (puzzle) editor.open(puzzle);
    dialog.value = null;
  };
  return (
    <div class="saved">
      {puzzle ? (
        <Card puzzle={puzzle} label={label} onClick={open} />
      ) : (
        <p class="problem">{t().boards.damaged(label)}</p>
      )}
      <Button kind="bare" icon="clear" label={t().boards.delete(label)} onClick={remove} />
    </div>
  );
}
