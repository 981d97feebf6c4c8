// `cardlens fix` and `cardlens upgrade`.
import { analyze } from "../core/analyze.ts";
import { fix } from "../core/repair/fix.ts";
import { NOTE_HEADINGS } from "../core/repair/notes.ts";
import { upgrade, type UpgradeOptions } from "../core/repair/upgrade.ts";
import { verdictOf } from "../core/verdict.ts";
import { InputError } from "../inspect/address.ts";
import { EXIT } from "./exit.ts";
import { print } from "./print.ts";
import { printable } from "./printable.ts";
import { readText, STANDARD_INPUT } from "../node/read.ts";
import { replaceFile } from "./replace-file.ts";

export interface RewriteFlags extends UpgradeOptions {
  write?: true;
}

export async function rewrite(
  command: "fix" | "upgrade",
  path: string,
  { write, protocol }: RewriteFlags,
): Promise<number> {
  if (write && path === STANDARD_INPUT) throw new InputError("--write needs a file, not standard input.");
  const before = await readText(path);
  if (typeof before !== "string") throw new InputError(`${path}: ${analyze(before).findings[0]!.message}`);

  const { text, notes, result } = command === "fix" ? fix(before) : upgrade(before, { protocol });
  if (!write) await print(text);
  else if (text !== before) replaceFile(path, text);

  const sections = Object.entries(NOTE_HEADINGS).flatMap(([kind, heading]) => {
    const lines = notes.filter((note) => note.kind === kind).map(({ message }) => `  ${message}`);
    return lines.length > 0 ? [`${heading}:`, ...lines] : [];
  });
  const outcome = text === before ? "Nothing changed" : write ? `Wrote ${path}` : "Result";
  console.error([...sections, `${outcome}: ${verdictOf(result).join(" · ")}`].map(printable).join("\n"));
  return result.valid ? EXIT.valid : EXIT.invalid;
}
