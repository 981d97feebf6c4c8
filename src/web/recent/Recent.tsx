import { type ReactNode, useRef, useState } from "react";
import { plural } from "../../core/common/words.ts";
import type { Saver } from "../storage/Saver.ts";
import { useStoredDocuments } from "../storage/useSaver.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { Paged } from "../ui/Paged.tsx";
import type { StoredDocument } from "../workspace/document.ts";
import { type Action, useDispatch } from "../workspace/state.ts";
import { useAction } from "../workspace/useAction.ts";
import type { Version } from "../workspace/versions.ts";
import { RecentEntry } from "./RecentEntry.tsx";
import { RecentTables } from "./RecentTables.tsx";
import { Versions } from "./Versions.tsx";
import controls from "../ui/controls.module.css";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";
import styles from "./Recent.module.css";

interface Props {
  saver: Saver;
  currentId: string;
  onClose: () => void;
}

function RecentDialog({ saver, currentId, onClose }: Props): ReactNode {
  const dispatch = useDispatch();
  const intro = useRef<HTMLParagraphElement>(null);
  const listed = useStoredDocuments(saver);
  const erase = useAction((ids: string[]) => saver.delete(ids), "The browser did not delete from its storage.");
  const [deleted, setDeleted] = useState<ReadonlySet<StoredDocument>>(new Set());
  const [toDelete, setToDelete] = useState<StoredDocument[]>();
  const docs = listed?.filter((doc) => !deleted.has(doc));

  function choose(action: Action): void {
    // Closing the element returns the focus to the Recent button.
    intro.current!.closest("dialog")!.close();
    onClose();
    dispatch(action);
  }

  function remove(chosen: StoredDocument[]): void {
    setDeleted(new Set([...deleted, ...chosen]));
    intro.current!.focus();
    erase(chosen.map(({ id }) => id));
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
            {docs?.length === 0 ? "Cards that you open or paste are listed here." : "Kept in this browser only."}
          </p>
          {docs?.[0] && <button onClick={() => setToDelete(docs)}>Clear all</button>}
        </div>
        <RecentTables docs={docs ?? []} onChoose={(stored) => choose({ type: "reopenTable", stored })} />
        <Paged items={docs ?? []} label="Recent cards">
          {(doc) => (
            <RecentEntry
              key={doc.id}
              doc={doc}
              isCurrent={doc.id === currentId}
              onChoose={() => choose({ type: "reopen", stored: doc })}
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

export function RecentButton(props: { saver: Saver; currentId: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Recent</button>
      {isOpen && (
        <ErrorBoundary>
          <RecentDialog {...props} onClose={() => setOpen(false)} />
        </ErrorBoundary>
      )}
    </>
  );
}
