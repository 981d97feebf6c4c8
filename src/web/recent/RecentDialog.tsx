import { type ReactNode, useMemo, useRef, useState } from "react";
import { plural } from "../../core/common/words.ts";
import type { Saver } from "../storage/Saver.ts";
import { useStoredDocuments } from "../storage/useSaver.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Paged } from "../ui/Paged.tsx";
import type { StoredDocument } from "../workspace/document.ts";
import { type Action, useDispatch } from "../workspace/state.ts";
import { useAction } from "../workspace/useAction.ts";
import type { Version } from "../workspace/versions.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { RecentEntry } from "./RecentEntry.tsx";
import { RecentTables } from "./RecentTables.tsx";
import { Versions } from "./Versions.tsx";
import controls from "../ui/controls.module.css";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";
import styles from "./RecentDialog.module.css";

interface Props {
  saver: Saver;
  currentId: string;
  onClose: () => void;
}

export default function RecentDialog({ saver, currentId, onClose }: Props): ReactNode {
  const dispatch = useDispatch();
  const intro = useRef<HTMLParagraphElement>(null);
  const listed = useStoredDocuments(saver);
  const erase = useAction((ids: string[]) => saver.delete(ids), "The browser did not delete from its storage.");
  const [deleted, setDeleted] = useState<ReadonlySet<string>>(new Set());
  const [toDelete, setToDelete] = useState<Entry[]>();
  const docs = listed?.filter(({ id }) => !deleted.has(id));
  const allEntries = useMemo(() => entriesOf(listed ?? [], currentId), [listed, currentId]);
  const entries = allEntries.filter(({ id }) => !deleted.has(id));

  function choose(action: Action): void {
    // Closing the element returns the focus to the Recent button.
    intro.current!.closest("dialog")!.close();
    onClose();
    dispatch(action);
  }

  function remove(chosen: Entry[]): void {
    // The documents that are not listed, for having no text, go with the last entry.
    const ids = chosen.length === entries.length ? docs!.map(({ id }) => id) : chosen.flatMap((entry) => entry.ids);
    setDeleted(new Set([...deleted, ...ids]));
    intro.current!.focus();
    erase(ids);
  }

  function open({ record, lastVersion }: Entry): void {
    if (lastVersion) openVersion(record, lastVersion);
    else choose({ type: "reopen", stored: record });
  }

  function openVersion({ source }: StoredDocument, { text, spec }: Version): void {
    const doc = { text, spec, isEdited: true, source: { kind: "copy", name: source.name } as const };
    choose({ type: "load", doc, says: "Opened the earlier version as a card of its own." });
  }

  return (
    <>
      <Dialog title="Recent" onClose={onClose}>
        <div className={`${layouts.buttons} ${styles.intro}`}>
          <p ref={intro} tabIndex={-1} className={typography.muted}>
            {docs && entries.length === 0
              ? "Cards that you open or paste are listed here."
              : "Kept in this browser only."}
          </p>
          {entries[0] && <button onClick={() => setToDelete(entries)}>Clear all</button>}
        </div>
        <RecentTables docs={docs ?? []} onChoose={(stored) => choose({ type: "reopenTable", stored })} />
        <Paged items={entries} label="Recent cards">
          {(doc) => (
            <RecentEntry
              key={doc.id}
              doc={doc}
              isCurrent={doc.id === currentId && !doc.lastVersion}
              onChoose={() => open(doc)}
            >
              <button className={controls.quiet} onClick={() => (doc.isEdited ? setToDelete([doc]) : remove([doc]))}>
                Delete
              </button>
              {doc.versions?.[0] && (
                <details open={doc.id === currentId}>
                  <summary>{plural(doc.versions.length, "earlier version")}</summary>
                  <Versions versions={doc.versions} onChoose={(version) => openVersion(doc, version)} />
                </details>
              )}
            </RecentEntry>
          )}
        </Paged>
      </Dialog>
      {toDelete && (
        <Dialog
          title={`Delete ${plural(toDelete.length, "card")}?`}
          confirm="Delete for good"
          onConfirm={() => remove(toDelete)}
          onClose={() => setToDelete(undefined)}
        >
          <p>This cannot be undone. {describeEdits(toDelete)}</p>
        </Dialog>
      )}
    </>
  );
}

function describeEdits(docs: StoredDocument[]): string {
  const edited = docs.filter(({ isEdited }) => isEdited).length;
  return edited === 0 ? "" : `Your edits to ${plural(edited, "card")} may exist nowhere else.`;
}
