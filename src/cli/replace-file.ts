import { randomUUID } from "node:crypto";
import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileError } from "../node/read.ts";

/** Readers see the old text or the new, never a part. A link stays a link, and the file keeps its permissions. */
export function replaceFile(path: string, text: string): void {
  let temporary: string | undefined;
  try {
    const target = realpathSync(path);
    const stats = statSync(target);
    if (!stats.isFile()) throw new Error("it is not a regular file");
    // A rename would get past a read-only mark.
    accessSync(target, constants.W_OK);
    temporary = join(dirname(target), `.cardlens-${randomUUID()}`);
    writeFileSync(temporary, text, { flag: "wx", mode: stats.mode, flush: true });
    chmodSync(temporary, stats.mode);
    renameSync(temporary, target);
  } catch (error) {
    if (temporary) rmSync(temporary, { force: true });
    throw fileError(`Cannot write ${path}`, error);
  }
}
