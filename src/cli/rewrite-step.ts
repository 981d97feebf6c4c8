// What rewriting one card is, alone or among many.
import { analyze } from "../core/analyze.ts";
import { NOTE_HEADINGS, type RepairResult } from "../core/repair/notes.ts";
import type { Policy } from "../core/settings.ts";
import { verdictOf } from "../core/verdict.ts";
import { InputError } from "../inspect/address.ts";
import { readText } from "../node/read.ts";
import { EXIT } from "./exit.ts";
import { clientsInOneLine } from "./formats/clients-text.ts";
import { printable } from "./printable.ts";

export type RewriteStep = (text: string, policy: Policy) => RepairResult | Promise<RepairResult>;

export async function readCardText(path: string): Promise<string> {
  const text = await readText(path);
  if (typeof text !== "string") throw new InputError(`${path}: ${analyze(text).findings[0]!.message}`);
  return text;
}

/** The notes under their headings, who can use the result, and then the outcome with the verdict. */
export function describeRewrite({ notes, result }: RepairResult, outcome: string): string {
  const sections = Object.entries(NOTE_HEADINGS).flatMap(([kind, heading]) => {
    const lines = notes.filter((note) => note.kind === kind).map(({ message }) => `  ${message}`);
    return lines.length > 0 ? [`${heading}:`, ...lines] : [];
  });
  return [...sections, ...clientsInOneLine(result), `${outcome}: ${verdictOf(result).join(" · ")}`]
    .map(printable)
    .join("\n");
}

export const exitCodeOf = ({ result, isComplete }: RepairResult): number =>
  result.valid && !result.unmet && isComplete ? EXIT.valid : EXIT.invalid;
