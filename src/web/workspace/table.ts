// The table of files. A row that leaves it stays in Recent, and the notice says so and can undo that.
import { plural, visible } from "../../core/common/words.ts";
import { type CardDocument, type Content, fromStored, pathOf, type StoredDocument } from "./document.ts";
import { add, change, show } from "./documents.ts";
import { identityOf, openOnce } from "./open-once.ts";
import { type ActionOf, documentsOf, type Notice, rowsOf, type Workspace } from "./state.ts";
import { originalIn } from "./versions.ts";

/** Files join the table, each in place of the row of its name. With no table, a single file opens in the editor. */
export function openTable(workspace: Workspace, { docs, keepsEditor }: ActionOf<"table">): Workspace {
  const rows = rowsOf(workspace);
  const [first] = docs;
  if (!first) return workspace;
  const says = docs.length === 1 ? (first.fault ?? `Opened ${visible(pathOf(first))}.`) : "";
  if (says && rows.length === 0 && !first.omissions && !keepsEditor) return openOnce(workspace, first, says);

  const held = new Map([...documentsOf(workspace), ...rows].map((doc) => [identityOf(doc), doc.key]));
  const fresh: Content[] = [];
  const keys = new Map(
    docs.map((doc) => {
      const key = held.get(identityOf(doc)) ?? workspace.lastKey + fresh.push(doc);
      held.delete(identityOf(doc));
      return [doc, key];
    }),
  );
  const successors = successorsOf(rows, docs);
  // A listing that is opened again may have lost entries, or no longer be a listing.
  const [files, listings] = [new Set(docs.map(fileOf)), new Set([...docs, ...rows].filter(isEntry).map(fileOf))];
  const kept = rows.flatMap((row) => {
    if (successors.has(row)) return keys.get(successors.get(row)!)!;
    return files.has(fileOf(row)) && listings.has(fileOf(row)) ? [] : row.key;
  });
  const table = [...new Set([...kept, ...keys.values()])];
  const added = add(workspace, fresh);
  return withNewRows(keepsEditor ? added : show(added, keys.get(first)!), table, keepsEditor ? "" : says);
}

/** A card from a listing has its place there after the file's name. */
const fileOf = (doc: Content): string => pathOf(doc).replace(/#(\/|L\d).*/, "");
const isEntry = (doc: Content): boolean => fileOf(doc) !== pathOf(doc);

const agentNameOf = ({ text }: Content): string | undefined => /"name"\s*:\s*"([^"]*)/.exec(text)?.[1];

/** Every agent's card has one of two file names, so there another agent's name means another file. */
function isOtherAgents(row: Content, doc: Content): boolean {
  const [had, has] = [agentNameOf(row), agentNameOf(doc)];
  return /^agent(-card)?\.json$/.test(pathOf(row)) && Boolean(had && has) && had !== has;
}

/** Files from different folders often share a name. These tell them apart, the surest first. */
const MARKS: ((doc: Content) => string | undefined)[] = [
  ({ text }) => text,
  ({ text, versions }) => originalIn(versions)?.text ?? text,
  agentNameOf,
  () => "",
];

/** The file that takes each row's place. A file that could be any of several rows takes none. */
function successorsOf(rows: CardDocument[], docs: Content[]): Map<Content, Content> {
  const successors = new Map<Content, Content>();
  for (const markOf of MARKS) {
    const paired = new Set([...successors].flat());
    function grouped(all: Content[]): Map<string, Content[]> {
      const groups = new Map<string, Content[]>();
      for (const doc of all.filter((each) => !paired.has(each))) {
        const mark = `${pathOf(doc)}\n${markOf(doc)}`;
        groups.set(mark, [...(groups.get(mark) ?? []), doc]);
      }
      return groups;
    }
    const files = grouped(docs);
    for (const [mark, group] of grouped(rows)) {
      const candidates = files.get(mark) ?? [];
      if (candidates.length < group.length) continue;
      for (const [index, row] of group.entries())
        if (markOf !== MARKS.at(-1) || !isOtherAgents(row, candidates[index]!)) successors.set(row, candidates[index]!);
    }
  }
  return successors;
}

/** The row that was open when the editor's card was pasted. */
export function rowBeforePaste({ doc, others, table, replaced }: Workspace): CardDocument | undefined {
  if (doc.source.kind !== "paste" || replaced === undefined || !table.includes(replaced)) return undefined;
  return others.find(({ key }) => key === replaced);
}

export function replaceRow(workspace: Workspace): Workspace {
  const row = rowBeforePaste(workspace);
  if (!row) return workspace;
  const table = workspace.table.map((key) => (key === row.key ? workspace.doc.key : key));
  return withNewRows(change(workspace, { source: row.source, omissions: row.omissions }), table, "");
}

function withNewRows(workspace: Workspace, table: number[], says: string): Workspace {
  const staying = new Set(table);
  const gone = rowsOf(workspace).filter(({ key }) => !staying.has(key));
  const rows = gone.length === 1 ? `the row of ${visible(pathOf(gone[0]!))}` : plural(gone.length, "row");
  const earlier = gone.some(({ isEdited }) => isEdited) ? "Your edits are" : "The earlier text is";
  if (gone.length > 0)
    return { ...workspace, table, notice: undoable(workspace, `Replaced ${rows}. ${earlier} in Recent.`) };
  return {
    ...workspace,
    table,
    notice: says ? { tone: workspace.doc.fault ? "error" : "info", text: says } : undefined,
  };
}

const undoable = ({ table }: Workspace, text: string): Notice => ({
  tone: "info",
  text,
  offer: { label: "Undo", action: { type: "rows", table } },
});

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

export function withRows(workspace: Workspace, table: number[]): Workspace {
  const staying = new Set(table);
  const gone = workspace.table.filter((key) => !staying.has(key));
  const next = { ...workspace, table, notice: undefined };
  if (gone.length === 0) return next;
  const text =
    table.length === 0
      ? "Closed the table. It is in Recent."
      : `${plural(gone.length, "file")} left the table for Recent.`;
  // When the open row gives way to another of its name, the editor follows.
  const { doc } = workspace;
  const successor = gone.includes(doc.key) && rowsOf(next).find((row) => pathOf(row) === pathOf(doc));
  return { ...(successor ? show(next, successor.key) : next), notice: undoable(workspace, text) };
}
