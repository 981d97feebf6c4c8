// Adds, shows and changes the workspace's documents. Every change goes through `change`, which keeps the versions.
import { inheritedBy, typedAddressOf, withoutFetch } from "./agent.ts";
import type { CardDocument, Content, Opened } from "./document.ts";
import { documentsOf, type Workspace } from "./state.ts";
import { originalIn, joinVersions, type Version } from "./versions.ts";

export type Addition = Opened & Partial<CardDocument>;

/** Adds documents without showing them. */
export function add(workspace: Workspace, additions: Addition[]): Workspace {
  const { pageId, lastKey, others } = workspace;
  const added = additions.map((addition, index) => {
    const key = lastKey + 1 + index;
    return { id: `${pageId}-${key}`, revision: 0, changes: 1, openedAt: Date.now(), key, ...addition };
  });
  return { ...workspace, lastKey: lastKey + added.length, others: [...others, ...added] };
}

/** Also clears the previous document's notices. `address` fills the address field if the document has none. */
export function show(workspace: Workspace, key: number, address = ""): Workspace {
  const doc = workspace.others.find((each) => each.key === key);
  if (!doc) return workspace;
  return {
    ...workspace,
    doc,
    others: documentsOf(workspace).filter((each) => each !== doc),
    address: doc.address ?? address,
    replaced: undefined,
    notice: undefined,
    fetch: undefined,
  };
}

export function open(workspace: Workspace, addition: Addition): Workspace {
  const next = add(workspace, [{ ...addition, ...inheritedBy(addition, workspace) }]);
  return { ...show(next, next.lastKey, typedAddressOf(workspace)), replaced: workspace.doc.key };
}

export function replace(workspace: Workspace, next: CardDocument): Workspace {
  const swap = (each: CardDocument): CardDocument => (each.key === next.key ? next : each);
  return { ...workspace, doc: swap(workspace.doc), others: workspace.others.map(swap) };
}

/** Changes the document in the editor, or a copy if it is another tab's. `before` keeps its text as a version. */
export function change(workspace: Workspace, content: Partial<Content>, before?: Version["kind"]): Workspace {
  const doc = workspace.doc.isFromOtherTab ? copyOf(workspace.doc, workspace.pageId) : workspace.doc;
  const { text, spec, openedAt } = doc;
  let { versions } = doc;
  if (content.text !== undefined && text.trim() !== "") {
    if (!originalIn(versions)) versions = joinVersions([{ kind: "opened", text, spec, time: openedAt }], versions);
    if (before) versions = joinVersions(versions, [{ kind: before, text, spec, time: Date.now() }]);
  }
  const edited = content.text !== undefined && { isEdited: true, fault: undefined };
  return { ...withoutFetch(workspace), doc: { ...doc, ...content, ...edited, versions, changes: doc.changes + 1 } };
}

/** It keeps its key, and with that its undo history and its row. The earlier versions stay with the original. */
function copyOf(doc: CardDocument, pageId: string): CardDocument {
  return { ...doc, id: `${pageId}-${doc.key}`, revision: 0, versions: undefined, isFromOtherTab: false, isCopy: true };
}
