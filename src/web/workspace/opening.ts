// Turns what the user opens (the page, files) into a change of the workspace.
import { MAX_CARD_BYTES, MAX_CARD_SIZE, MAX_LISTING_BYTES, MAX_LISTING_SIZE } from "../../core/common/limits.ts";
import { visible } from "../../core/common/words.ts";
import { decodeUtf8 } from "../../core/json/decode.ts";
import { isPrivateKey } from "../../core/secrets/detect.ts";
import { editorAnalyzer } from "../analysis/Analyzer.ts";
import { cardsInListing } from "../batch/listing.ts";
import { restoreWorkspace } from "../storage/restore.ts";
import type { Opened } from "./document.ts";
import { historyEntry, openAddressBar } from "./links.ts";
import { reduce } from "./reduce.ts";
import type { Action, Workspace } from "./state.ts";

export async function openingWorkspace(): Promise<Workspace> {
  const workspace = await restoreWorkspace();
  // After a reload the link's document is back with its edits, unless storage failed.
  const { id, revision, changes } = workspace.doc;
  const { isLinkOpened, documentId = id } = historyEntry();
  const isRestored = isLinkOpened && documentId === id && revision + changes > 0;
  const opened = isRestored ? undefined : await openAddressBar(editorAnalyzer);
  if (!opened) return workspace;
  // Another tab's table has nothing to do with a link.
  return reduce(workspace.doc.isFromOtherTab ? { ...workspace, table: [] } : workspace, opened);
}

/** One document, or one for each card if the file is a listing. */
export async function readFile(file: File): Promise<Opened[]> {
  const source = { kind: "file", name: file.name } as const;
  const unreadable = (why: string): Opened[] => [{ text: "", source, fault: `${visible(file.name)} ${why}.` }];
  const tooLarge = unreadable(
    `is larger than the limit of ${MAX_CARD_SIZE} for a card, or ${MAX_LISTING_SIZE} for a list of cards`,
  );
  if (file.size > MAX_LISTING_BYTES) return tooLarge;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return unreadable("could not be read. If it is a folder, choose the files inside it");
  const text = decodeUtf8(new Uint8Array(bytes));
  if (text === undefined) return unreadable("is not UTF-8 (it may be UTF-16), so clients cannot read it");
  if (isPrivateKey(text)) return unreadable("is a private key, so the page has neither used nor kept it");
  // If that part of the page cannot load, the text still opens as it is.
  const cards = await cardsInListing(text, file.name).catch(() => []);
  if (cards.length > 0) return cards;
  return file.size > MAX_CARD_BYTES ? tooLarge : [{ text, source }];
}

export async function openFiles(files: File[]): Promise<Action> {
  return { type: "table", docs: (await Promise.all(files.map(readFile))).flat() };
}
