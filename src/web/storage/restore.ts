// Restores a tab's documents when the page loads.
import { FIRST_EXAMPLE } from "../examples.ts";
import { fromStored, type StoredDocument } from "../workspace/document.ts";
import { add } from "../workspace/documents.ts";
import { FORKED, newWorkspace } from "../workspace/reduce.ts";
import type { Notice, Workspace } from "../workspace/state.ts";
import { latestId, prune, read, write } from "./database.ts";
import { readPendingRecords, readTab, readTables, type TabState } from "./web-storage.ts";

const WELCOME: Notice = {
  tone: "info",
  text: "This is an example with a few mistakes. Paste your own card, open a file, or enter an agent's URL.",
};

const FROM_OTHER_TAB: Notice = { tone: "info", text: "This is your latest card. Edits in this tab go to a copy." };

interface Recovery {
  forks: Map<string, string>;
  /** Records that could not be written to the database. They stay in localStorage, and are shown from there. */
  unwritten: StoredDocument[];
}

async function recover(pageId: string): Promise<Recovery> {
  const pending = readPendingRecords(pageId);
  const records = pending.flatMap((each) => each.records);
  try {
    const forks = records.length > 0 ? await write(records) : new Map<string, string>();
    for (const { discard } of pending) discard();
    return { forks, unwritten: [] };
  } catch {
    return { forks: new Map(), unwritten: records };
  }
}

/** A new tab starts on the document that was changed last, and on its table if that was left open. */
async function tabStateOf(tab: TabState | undefined, { forks, unwritten }: Recovery): Promise<TabState> {
  if (!tab) {
    const current = unwritten[0]?.id ?? (await latestId().catch(() => undefined)) ?? "";
    const table = readTables().find(({ rows, isClosed }) => !isClosed && rows.includes(current));
    return { current, table: table?.rows ?? [] };
  }
  const follow = (id: string): string => forks.get(id) ?? id;
  return { current: follow(tab.current), table: tab.table.map(follow) };
}

export async function restoreWorkspace(): Promise<Workspace> {
  const pageId = crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
  const recovery = await recover(pageId);
  const tab = readTab();
  const { current, table } = await tabStateOf(tab, recovery);
  // A blocked database is reported later, by the first save.
  const stored = await read([current, ...table]).catch(() => []);
  void prune([current, ...table]).catch(() => {});

  const records = new Map(
    [...stored, ...recovery.unwritten.toSorted((a, b) => a.time - b.time)].map((record) => [record.id, record]),
  );
  const example = { text: FIRST_EXAMPLE, source: { kind: "example", name: "Card with mistakes" } } as const;
  const fresh = newWorkspace(pageId, example, tab?.writers);
  const workspace = add(
    fresh,
    [...records.values()].map((record) => ({
      ...fromStored(record, fresh.writers),
      ...(recovery.unwritten.includes(record) && { changes: 1, isFromOtherTab: false }),
    })),
  );
  const byId = new Map(workspace.others.map((each) => [each.id, each]));
  const doc = byId.get(current);
  const isForked = [...recovery.forks.values()].includes(current);
  return {
    ...workspace,
    doc: doc ?? workspace.doc,
    others: workspace.others.filter((each) => each !== doc),
    table: table.flatMap((id) => byId.get(id)?.key ?? []),
    notice: !doc ? WELCOME : isForked ? FORKED : doc.isFromOtherTab && !tab ? FROM_OTHER_TAB : undefined,
  };
}
