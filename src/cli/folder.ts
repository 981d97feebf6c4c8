// Searches a folder for cards.
import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { MAX_CARD_BYTES } from "../core/common/limits.ts";
import { isJsonLinesName } from "../core/text/entries.ts";
import type { Input } from "../node/input.ts";
import { fileError } from "../node/read.ts";

export interface FolderContents {
  inputs: Input[];
  /** Files that are not named as JSON, and seem to hold a card. */
  skipped: string[];
}

const OTHER_CARD_NAME = /\.(ya?ml|json[c5]|toml)$|^agent[-_]?card$/i;
const CARD_KEY = /\b(skills|supported_?interfaces|default_?input_?modes)["']?\s*[:=\]]/i;

export const isSearched = (folder: string): boolean => folder === ".well-known" || !/^\.|^node_modules$/.test(folder);
export const isJsonName = (name: string): boolean => /\.json$/i.test(name) || isJsonLinesName(name);

/** Links to folders are not followed, so there can be no loop. */
export function searchFolder(folder: string, found: FolderContents = { inputs: [], skipped: [] }): FolderContents {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) {
        if (isSearched(entry.name)) searchFolder(path, found);
      } else if (isJsonName(entry.name)) {
        if (isWorthReading(entry, path)) found.inputs.push({ kind: "file", argument: path });
      } else if (OTHER_CARD_NAME.test(entry.name) && looksLikeCard(path)) found.skipped.push(path);
    }
  } catch (error) {
    found.inputs.push({
      kind: "unreadable",
      argument: folder,
      fault: fileError(`Cannot read ${folder}`, error).message,
    });
  }
  return found;
}

/** Reading a pipe or a device may never end. A broken link is kept, so that reading it reports the fault. */
function isWorthReading(entry: Dirent, path: string): boolean {
  if (!entry.isSymbolicLink()) return entry.isFile();
  try {
    return statSync(path).isFile();
  } catch {
    return true;
  }
}

function looksLikeCard(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_CARD_BYTES && CARD_KEY.test(readFileSync(path, "utf8"));
  } catch {
    return false;
  }
}
