// The parts that rewriting one card and rewriting many have in common.
import type { Found } from "../core/agent/evidence.ts";
import { analyze } from "../core/analyze.ts";
import type { Origin } from "../core/card/card.ts";
import { describeStandings } from "../core/clients/describe.ts";
import { NOTE_HEADINGS, type RepairResult } from "../core/repair/notes.ts";
import { clientsOfInterest } from "../core/report/clients-text.ts";
import { withRemedy } from "../core/report/report.ts";
import { verdictOf } from "../core/report/verdict.ts";
import type { Policy } from "../core/settings/settings.ts";
import { obstacleToWriting } from "../core/text/contents.ts";
import { isJsonLinesName } from "../core/text/entries.ts";
import { InputError } from "../inspect/address.ts";
import type { PreparedOptions } from "../node/options.ts";
import { readText } from "../node/read.ts";
import { EXIT, exitCodeOf } from "./output.ts";
import { printable } from "./printable.ts";

/** A card's text, with the fetch if it came from an address. */
export interface Source {
  text: string;
  fetched?: { address: string; found: Found };
}

export type RewriteStep = (
  source: Source,
  options: Policy & { origin?: Origin },
  prepared: PreparedOptions,
) => RepairResult | Promise<RepairResult>;

export async function readCardText(path: string): Promise<string> {
  const text = await readText(path);
  if (typeof text !== "string") throw new InputError(`${path}: ${withRemedy(analyze(text).findings[0]!)}`);
  return text;
}

/** Why the file must not be overwritten: what it holds, if that is not exactly one card. */
export const obstacleIn = (path: string, text: string): string | undefined =>
  isJsonLinesName(path) ? "JSON Lines" : obstacleToWriting(text);

export const describeObstacle = (path: string, obstacle: string): string =>
  `${path} is left as it is: it holds ${obstacle}, and only a file that is one card and nothing else is written.`;

/** The notes under their headings, who can use the result, and then the outcome with the verdict. */
export function describeRewrite({ notes, result }: RepairResult, outcome: string): string {
  const sections = Object.entries(NOTE_HEADINGS).flatMap(([kind, heading]) => {
    const lines = notes.filter((note) => note.kind === kind).map(({ message }) => `  ${message}`);
    return lines.length > 0 ? [`${heading}:`, ...lines] : [];
  });
  const hasSuggestions = result.findings.some(({ severity, fix }) => severity === "error" && fix?.safe === false);
  if (hasSuggestions)
    sections.push("Some of these errors have a fix that guesses or drops something. See --suggested.");
  return [...sections, ...clientsLine(result), `${outcome}: ${verdictOf(result).join(" · ")}`]
    .map(printable)
    .join("\n");
}

export const exitCodeOfRepair = ({ result, isComplete }: RepairResult): number =>
  isComplete ? exitCodeOf(result) : EXIT.invalid;

const clientsLine = (report: RepairResult["result"]): string[] =>
  report.layout === "unknown" ? [] : [`Clients · ${describeStandings(clientsOfInterest(report))}`];
