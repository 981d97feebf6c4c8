// The table of files. No change to it drops an edit, and each one that takes rows away says so and can be undone.
import { plural } from "../../core/common/words.ts";
import { type Content, fromStored, type StoredDocument } from "./document.ts";
import { add, show } from "./documents.ts";
import { type ActionOf, documentsOf, rowsOf, type Workspace } from "./state.ts";
import { originalIn } from "./versions.ts";

/** The same for a file and for the row that it became, however that was edited. */
const fileKeyOf = ({ source, fault, versions, text }: Content): string =>
  [source.kind, source.name, fault, originalIn(versions)?.text ?? text].join("\n");

/** A file that this page holds already keeps its row, and edited rows stay among the new ones. */
export function openTable(workspace: Workspace, { docs, keepsEditor }: ActionOf<"table">): Workspace {
  const rows = rowsOf(workspace);
  const held = new Map([...documentsOf(workspace), ...rows].map((doc) => [fileKeyOf(doc), doc]));
  const existingDocs = docs.map((doc) => {
    const fileKey = fileKeyOf(doc);
    const existing = held.get(fileKey);
    held.delete(fileKey);
    return existing;
  });
  const added = add(
    workspace,
    docs.filter((_doc, index) => !existingDocs[index]),
  );
  let { lastKey } = workspace;
  const opened = existingDocs.map((existing) => existing?.key ?? ++lastKey);
  const edited = new Set([...existingDocs, ...rows].flatMap((doc) => (doc?.isEdited ? doc.key : [])));
  const table = [...new Set([...opened, ...edited])];
  const next = keepsEditor ? added : show(added, table[0]!);
  const kept = edited.size > 0 ? `The table keeps your edits to ${plural(edited.size, "file")}.` : "";
  return withRows(next, table, kept);
}

export function reopenTable(workspace: Workspace, stored: StoredDocument[]): Workspace {
  const held = new Set(documentsOf(workspace).map(({ id }) => id));
  const added = add(
    workspace,
    stored.filter(({ id }) => !held.has(id)).map((record) => fromStored(record, workspace.writers)),
  );
  const keys = new Map(documentsOf(added).map(({ id, key }) => [id, key]));
  const table = stored.map(({ id }) => keys.get(id)!);
  return withRows(show(added, table[0]!), table);
}

export function withRows(workspace: Workspace, table: number[], remark = ""): Workspace {
  const staying = new Set(table);
  const gone = workspace.table.filter((key) => !staying.has(key)).length;
  const left =
    table.length === 0
      ? "Closed the table. It is in Recent."
      : `${plural(gone, "earlier file")} left the table for Recent.`;
  const text = [gone > 0 && left, remark].filter(Boolean).join(" ");
  const offer = gone > 0 ? ({ label: "Undo", action: { type: "rows", table: workspace.table } } as const) : undefined;
  return { ...workspace, table, notice: text === "" ? undefined : { tone: "info", text, offer } };
}
