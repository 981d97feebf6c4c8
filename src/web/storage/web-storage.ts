// What has to be stored synchronously: what the tab shows, the tables, the user's clients, and the text of a page that is closing.
import { tryParse } from "../../core/json/value.ts";
import type { StoredDocument } from "../workspace/document.ts";
import { type AnyRecord, migrated } from "./database.ts";
import { decodeDraft } from "./draft.ts";

const TAB_KEY = "cardlens.tab";
const TABLES_KEY = "cardlens.tables";
const CLIENTS_KEY = "cardlens.clients";
const DRAFT_KEY = "cardlens.draft";
const JOURNAL_PREFIX = "cardlens.unsaved.";

/** The ids of the document in the editor and of the table's rows. */
export interface TabState {
  current: string;
  table: string[];
  /** The tab's page ids. They are written only as the page closes, so a duplicate of an open tab has none. */
  writers?: string[];
}

export interface StoredTable {
  rows: string[];
  isClosed?: boolean;
}

const MOST_TABLES = 10;

/** Documents that wait in localStorage for their move to the database. */
export interface PendingRecords {
  records: StoredDocument[];
  discard: () => void;
}

/** Web storage throws when it is blocked or full. The database's own failure is what warns the user. */
function attempt<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

export const readTab = (): TabState | undefined =>
  attempt(() => JSON.parse(sessionStorage[TAB_KEY] as string) as TabState);
export const writeTab = (tab: TabState): void => attempt(() => sessionStorage.setItem(TAB_KEY, JSON.stringify(tab)));

/** The latest first. */
export const readTables = (): StoredTable[] =>
  attempt(() => JSON.parse(localStorage[TABLES_KEY] as string) as StoredTable[]) ?? [];

/** Replaces any stored table that shares a row with this one, since that is an earlier state of the same table. */
export function writeTable(table: StoredTable): void {
  const rows = new Set(table.rows);
  const others = readTables().filter((other) => !other.rows.some((id) => rows.has(id)));
  attempt(() => localStorage.setItem(TABLES_KEY, JSON.stringify([table, ...others].slice(0, MOST_TABLES))));
}

/** The ids may include some that only another release knows. */
export function readOwnClients(): string[] {
  const ids = attempt(() => {
    const stored = JSON.parse(localStorage[CLIENTS_KEY] as string) as { v: unknown; ids: unknown[] };
    return stored.v === 1 ? stored.ids.filter((id) => typeof id === "string") : [];
  });
  return ids ?? [];
}

export const writeOwnClients = (ids: string[]): void =>
  attempt(() =>
    ids.length > 0
      ? localStorage.setItem(CLIENTS_KEY, JSON.stringify({ v: 1, ids }))
      : localStorage.removeItem(CLIENTS_KEY),
  );

/** The event comes only from other tabs, and has no key when the whole storage was cleared. */
export const changesOwnClients = ({ key }: StorageEvent): boolean => key === CLIENTS_KEY || key === null;

export function writeJournal(pageId: string, records: StoredDocument[]): void {
  const key = JOURNAL_PREFIX + pageId;
  attempt(() =>
    records.length > 0 ? localStorage.setItem(key, JSON.stringify(records)) : localStorage.removeItem(key),
  );
}

export function readPendingRecords(pageId: string): PendingRecords[] {
  const entries = attempt(() => Object.entries<string>(localStorage)) ?? [];
  return entries.flatMap(([key, value]) => {
    const records =
      key === DRAFT_KEY ? decodeDraft(value, pageId) : key.startsWith(JOURNAL_PREFIX) ? decodeJournal(value) : [];
    const discard = (): void => {
      if (localStorage.getItem(key) === value) localStorage.removeItem(key);
    };
    return records.length > 0 ? [{ records, discard }] : [];
  });
}

function decodeJournal(value: string): StoredDocument[] {
  const records: unknown = tryParse(value);
  return Array.isArray(records) ? (records as AnyRecord[]).map(migrated) : [];
}
