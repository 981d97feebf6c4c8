import { accessSync, constants, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import { fileError } from "../node/read.ts";

/**
 * Readers see the old text or the new, never a part. A link stays a link, and the file keeps its mode and owner.
 * `expected` is the text that the new one was made from.
 */
export function replaceFile(path: string, text: string, expected?: string): void {
  try {
    if (existsSync(path)) {
      if (!statSync(path).isFile()) throw new Error("it is not a regular file");
      // A rename would replace even a read-only file.
      accessSync(path, constants.W_OK);
    }
    if (expected !== undefined && readFileSync(path, "utf8") !== expected)
      throw new Error("it has changed since it was read, so it is left as it is. Run this again");
    // The library ignores a partial write, so on a full disk it would replace the card with a truncated one.
    writeFileAtomic.sync(path, "", { tmpfileCreated: (temporary) => writeFileSync(temporary, text) });
  } catch (error) {
    throw fileError(`Cannot write ${path}`, error);
  }
}
