// Works out what each argument of a command names.
import { type Dirent, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Input, inputOf } from "../node/input.ts";
import { fileError, STANDARD_INPUT } from "../node/read.ts";

export const isFolder = (argument: string): boolean =>
  argument !== STANDARD_INPUT && existsSync(argument) && statSync(argument).isDirectory();

export function inputsOf(argument: string): Input[] {
  return isFolder(argument) ? cardsIn(argument) : [inputOf(argument)];
}

/** An empty folder is a fault: in CI it would otherwise pass for ever. */
function cardsIn(folder: string): Input[] {
  const inputs = jsonFilesUnder(folder);
  return inputs.length > 0
    ? inputs
    : [{ kind: "unreadable", argument: folder, fault: `${folder} holds no .json file.` }];
}

const isSearched = (folder: string): boolean => folder === ".well-known" || !/^\.|^node_modules$/.test(folder);

/** Reading a pipe or a device may never end. A broken link is kept, so that reading it reports the fault. */
function isWorthReading(entry: Dirent, path: string): boolean {
  if (!entry.isSymbolicLink()) return entry.isFile();
  try {
    return statSync(path).isFile();
  } catch {
    return true;
  }
}

/** Links to folders are not followed, so there can be no loop. */
function jsonFilesUnder(folder: string): Input[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    return entries.flatMap((entry): Input[] => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return isSearched(entry.name) ? jsonFilesUnder(path) : [];
      return /\.json$/i.test(entry.name) && isWorthReading(entry, path) ? [{ kind: "file", argument: path }] : [];
    });
  } catch (error) {
    return [{ kind: "unreadable", argument: folder, fault: fileError(`Cannot read ${folder}`, error).message }];
  }
}
