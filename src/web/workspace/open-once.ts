import type { Content, Opened } from "./document.ts";
import { change, open, show } from "./documents.ts";
import { documentsOf, type Workspace } from "./state.ts";

/** Equal for documents that hold the same thing from the same place. */
export const identityOf = ({ source, fault, isEdited, text }: Content): string =>
  [source.kind, source.name, fault, isEdited, text].join("\n");

/** Opens a file or a paste as a document of its own, or shows the document that it gave before. */
export function openOnce(workspace: Workspace, opened: Opened, says: string): Workspace {
  const { doc } = workspace;
  const identity = identityOf(opened);
  const held = documentsOf(workspace).find(
    (each) => each.text === opened.text && !each.spec && !each.isFromOtherTab && identityOf(each) === identity,
  );
  const notice = { tone: opened.fault ? "error" : "info", text: says } as const;
  // Counting a change moves the document up in Recent, and stores it again if it was deleted there.
  const next = held ? change(show(workspace, held.key), {}) : open(workspace, opened);
  if (held === doc) return { ...next, notice };
  return { ...next, replaced: doc.key, notice: { ...notice, offer: { label: "Undo", action: { type: "back" } } } };
}
