// What Recent lists of the stored documents.
import type { StoredDocument } from "../workspace/document.ts";
import { joinVersions, type Version } from "../workspace/versions.ts";

/** Stands for all the documents that hold one text, and has the versions of them all. */
export interface Entry extends StoredDocument {
  ids: string[];
  /** The document that the entry opens: the one in the editor, or else the latest. */
  record: StoredDocument;
  /** A document that was emptied is listed by its last text. */
  lastVersion?: Version;
}

/** Lists each text once, and no empty text. Files with different names stay apart, and so do different pins. */
export function entriesOf(docs: StoredDocument[], currentId?: string): Entry[] {
  const entries = new Map<string, Entry>();
  for (const record of docs) {
    const lastVersion = record.text.trim() === "" ? record.versions?.at(-1) : undefined;
    const { text, spec } = lastVersion ?? record;
    if (text.trim() === "") continue;
    const key = [record.source.kind === "file" && record.source.name, spec, text].join("\n");
    const later = entries.get(key);
    const shown = later && record.id !== currentId ? later : { ...record, text, spec, record, lastVersion };
    entries.set(key, {
      ...shown,
      ids: [...(later?.ids ?? []), record.id],
      isEdited: record.isEdited || later?.isEdited,
      versions: joinVersions(record.versions, later?.versions),
    });
  }
  return [...entries.values()];
}
