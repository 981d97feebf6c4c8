// The stored documents, which all tabs share. docs/stored-formats.md gives their format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { contentOf, type StoredContent, type StoredDocument } from "../workspace/document.ts";
import { joinVersions } from "../workspace/versions.ts";

/** A record of any release. Before there were versions, `undone` held the text before the last run of undos. */
export type AnyRecord = StoredDocument & { undone?: string };

export function migrated({ undone, ...record }: AnyRecord): StoredDocument {
  if (undone === undefined) return record;
  const { versions, spec, time } = record;
  return { ...record, versions: joinVersions(versions, [{ kind: "undo", text: undone, spec, time }]) };
}

interface Schema extends DBSchema {
  documents: { key: string; value: AnyRecord; indexes: { time: number } };
}

const ALWAYS_KEPT = 200;
const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  return (opening ??= openDB<Schema>("cardlens", 1, {
    upgrade: (db) => db.createObjectStore("documents", { keyPath: "id" }).createIndex("time", "time"),
    terminated: () => (opening = undefined),
  }));
}

export function recordOf(doc: StoredContent, writer: string, time = Date.now()): StoredDocument {
  return { ...contentOf(doc), id: doc.id, revision: doc.revision, writer, time };
}

const conflicts = (stored: StoredDocument, record: StoredDocument): boolean =>
  stored.writer !== record.writer && stored.revision !== record.revision && stored.text !== record.text;

/**
 * Each record carries the revision that it started from. If another page has written since, the record is stored
 * as a fork, and the result maps its id to the fork's. Stored versions stay, so writing a record twice does no harm.
 */
export async function write(records: StoredDocument[]): Promise<Map<string, string>> {
  const { store, done } = (await database()).transaction("documents", "readwrite");
  const forks = new Map<string, string>();
  async function put(record: StoredDocument, id = record.id): Promise<void> {
    const stored = await store.get(id);
    if (stored && conflicts(stored, record)) return put(record, `${id}+${record.writer}.${record.revision}`);
    if (id !== record.id) forks.set(record.id, id);
    if (stored?.writer === record.writer && stored.time > record.time) return;
    const versions = joinVersions(stored && migrated(stored).versions, record.versions);
    await store.put({ ...record, id, versions, revision: Math.max(stored?.revision ?? 0, record.revision) + 1 });
  }
  await Promise.all([...records.map((record) => put(record)), done]);
  return forks;
}

export async function read(ids: string[]): Promise<StoredDocument[]> {
  const { store } = (await database()).transaction("documents");
  return (await Promise.all(ids.map((id) => store.get(id)))).flatMap((stored) => (stored ? migrated(stored) : []));
}

/** The latest first. */
export async function readAll(): Promise<StoredDocument[]> {
  return (await (await database()).getAllFromIndex("documents", "time")).reverse().map(migrated);
}

export async function latestId(): Promise<string | undefined> {
  const { store } = (await database()).transaction("documents");
  return (await store.index("time").openKeyCursor(null, "prev"))?.primaryKey;
}

export async function remove(ids: string[]): Promise<void> {
  const { store, done } = (await database()).transaction("documents", "readwrite");
  await Promise.all([...ids.map((id) => store.delete(id)), done]);
}

/** Deletes old documents that were never edited. */
export async function prune(inUse: string[]): Promise<void> {
  const { store, done } = (await database()).transaction("documents", "readwrite");
  async function drop(): Promise<void> {
    const surplus = (await store.count()) - ALWAYS_KEPT;
    if (surplus <= 0) return;
    const old = await store.index("time").getAll(IDBKeyRange.upperBound(Date.now() - KEPT_FOR_MS), surplus);
    await Promise.all(
      old.filter(({ id, isEdited }) => !isEdited && !inUse.includes(id)).map(({ id }) => store.delete(id)),
    );
  }
  await Promise.all([drop(), done]);
}
