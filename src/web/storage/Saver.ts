import type { StoredDocument } from "../workspace/document.ts";
import { type Action, type CardDocument, documentsOf, rowsOf, type Workspace } from "../workspace/state.ts";
import type { Version } from "../workspace/versions.ts";
import { readAll, recordOf, remove, write } from "./database.ts";
import { writeJournal, writeTab, writeTable } from "./web-storage.ts";

const DELAY_MS = 300;

/** Keeps the stored documents up to date with one page's workspace. */
export class Saver {
  /** By key, how many of a document's changes are stored. */
  private readonly saved = new Map<number, number>();
  private readonly savedVersions = new WeakSet<Version>();
  /** The ids of the documents that another tab has deleted. */
  private readonly deletedElsewhere = new Set<string>();
  private readonly deletions = new BroadcastChannel("cardlens.deletions");
  private hasAskedToPersist = false;
  private rows: string[] = [];
  private isLeft = false;
  private queue = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private hasFailed = false;

  constructor(
    private workspace: Workspace,
    private readonly dispatch: (action: Action) => void,
    private readonly onOutcome: (hasFailed: boolean) => void,
  ) {
    this.deletions.onmessage = ({ data }: MessageEvent<string[]>) => {
      for (const id of data) this.deletedElsewhere.add(id);
      void this.flush();
    };
  }

  update(workspace: Workspace): void {
    this.workspace = workspace;
    const rows = rowsOf(workspace).map(({ id }) => id);
    if (rows.join() !== this.rows.join()) writeTable(rows.length > 0 ? { rows } : { rows: this.rows, isClosed: true });
    this.rows = rows;
    writeTab({ current: workspace.doc.id, table: rows, writers: this.isLeft ? workspace.writers : undefined });
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
  }

  /** On leaving, records which documents are this tab's, so that a reload edits them and not copies. */
  setLeft(isLeft: boolean): void {
    this.isLeft = isLeft;
    this.update(this.workspace);
    this.journal();
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.queue = this.queue.then(() => this.save()));
  }

  /** A closing page cannot wait for the database, so it leaves what is unsaved, if anything, for the next page. */
  journal(): void {
    const records = this.recordsOf(this.unsaved()).map((record) => ({
      ...record,
      versions: record.versions?.filter((version) => !this.savedVersions.has(version)),
    }));
    writeJournal(this.workspace.pageId, records);
  }

  wouldLoseEdits(): boolean {
    return this.hasFailed && this.unsaved().some(({ isEdited }) => isEdited);
  }

  /** Every document, the latest first, with those that could not be stored. */
  async list(): Promise<StoredDocument[]> {
    await this.flush();
    const stored = await readAll().catch(() => []);
    const unsaved = this.recordsOf(this.unsaved()).reverse();
    return [...unsaved, ...stored.filter(({ id }) => !unsaved.some((each) => each.id === id))];
  }

  /** The editor keeps its text, which is stored again once it changes. Other tabs store what they have open at once. */
  async delete(ids: string[]): Promise<void> {
    this.dispatch({ type: "forget", ids });
    await this.flush();
    await remove(ids);
    this.deletions.postMessage(ids);
  }

  private unsaved(): CardDocument[] {
    const { doc, table } = this.workspace;
    return documentsOf(this.workspace).filter(
      ({ id, key, changes }) =>
        changes > (this.saved.get(key) ?? 0) ||
        (this.deletedElsewhere.has(id) && (key === doc.key || table.includes(key))),
    );
  }

  /** A browser that is short of space may clear a site's storage. Firefox asks the user, so this waits for an edit. */
  private askToPersist(): void {
    if (this.hasAskedToPersist || !isSecureContext) return;
    this.hasAskedToPersist = true;
    navigator.storage.persist().catch(() => {});
  }

  private recordsOf(docs: CardDocument[]): StoredDocument[] {
    // Each gets a time of its own, so that the list keeps their order.
    const now = Date.now();
    return docs.map((doc, index) => recordOf(doc, this.workspace.pageId, now + index / docs.length));
  }

  private async save(): Promise<void> {
    const docs = this.unsaved();
    if (docs.length === 0) return;
    try {
      const forks = await write(this.recordsOf(docs));
      for (const { key, changes } of docs) this.saved.set(key, changes);
      for (const { id } of docs) this.deletedElsewhere.delete(id);
      if (docs.some(({ isEdited }) => isEdited)) this.askToPersist();
      for (const version of docs.flatMap(({ versions = [] }) => versions)) this.savedVersions.add(version);
      for (const [id, forkId] of forks) this.dispatch({ type: "forked", id, forkId });
      if (this.unsaved().length === 0) this.journal();
      this.hasFailed = false;
    } catch {
      this.hasFailed = true;
    }
    this.onOutcome(this.hasFailed);
  }
}
