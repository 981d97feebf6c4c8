import { type ReactNode, useCallback, useRef, useState } from "react";
import { plural } from "../../core/words.ts";
import type { StoredDocument } from "../storage/database.ts";
import type { Saver } from "../storage/Saver.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Paged } from "../ui/Paged.tsx";
import { useTask } from "../workers/useTask.ts";
import { type Action, notify, useDispatch } from "../workspace/state.ts";
import { RecentEntry } from "./RecentEntry.tsx";

interface Props {
  saver: Saver;
  currentId: string;
  onClose: () => void;
}

export default function RecentDialog({ saver, currentId, onClose }: Props): ReactNode {
  const dispatch = useDispatch();
  const intro = useRef<HTMLParagraphElement>(null);
  const { result: listed } = useTask(useCallback(() => saver.list(), [saver]));
  const [deleted, setDeleted] = useState<ReadonlySet<StoredDocument>>(new Set());
  const [doomed, setDoomed] = useState<StoredDocument[]>();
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
    saver
      .delete(chosen.map(({ id }) => id))
      .catch(({ message }: Error) =>
        dispatch(notify("error", `The browser did not delete from its storage. ${message}`)),
      );
  }

  function openUndone({ undone = "", spec, source }: StoredDocument): void {
    const doc = { text: undone, spec, isEdited: true, source: { kind: "copy", name: source.name } as const };
    choose({ type: "load", doc, says: "Opened the text as it was before the undo." });
  }

  return (
    <>
      <Dialog title="Recent" onClose={onClose}>
        <div className="buttons recent-intro">
          <p ref={intro} tabIndex={-1} className="muted">
            {docs?.length === 0 ? "Cards that you open or paste are listed here." : "Kept in this browser only."}
          </p>
          {docs?.[0] && <button onClick={() => setDoomed(docs)}>Clear all</button>}
        </div>
        <Paged items={docs ?? []} className="recent" label="Recent cards">
          {(doc) => (
            <RecentEntry
              key={doc.id}
              doc={doc}
              isCurrent={doc.id === currentId}
              onChoose={() => choose({ type: "reopen", stored: doc })}
            >
              {doc.undone !== undefined && doc.undone !== doc.text && (
                <button className="quiet" onClick={() => openUndone(doc)}>
                  Text before undo
                </button>
              )}
              <button className="quiet" onClick={() => (doc.isEdited ? setDoomed([doc]) : remove([doc]))}>
                Delete
              </button>
            </RecentEntry>
          )}
        </Paged>
      </Dialog>
      {doomed && (
        <Dialog
          title={`Delete ${plural(doomed.length, "card")}?`}
          confirm="Delete for good"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>This cannot be undone. {describeEdits(doomed)}</p>
        </Dialog>
      )}
    </>
  );
}

function describeEdits(docs: StoredDocument[]): string {
  const edited = docs.filter(({ isEdited }) => isEdited).length;
  return edited === 0 ? "" : `Your edits to ${plural(edited, "card")} may exist nowhere else.`;
}
