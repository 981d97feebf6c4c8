import { type Finding, type UnmetRequirement, withRemedy } from "../../core/report/report.ts";
import { baselineLines, summaryLines } from "../../core/report/summary-text.ts";
import type { Summary } from "../../core/report/summary.ts";
import type { Inspection, InspectResult } from "../../node/inspect.ts";
import { printable } from "../printable.ts";
import { paint, SEVERITY_STYLES } from "./colours.ts";

/**
 * Results are printed and then forgotten, so that memory does not grow with their number.
 * `entry` and `defer` keep no state, as they may run on several threads. The rest runs on the main one.
 */
export interface Format<Part = unknown> {
  /** Whether it leaves out a card of which `--quiet` or a baseline has left nothing to say. */
  isForPeople?: true;
  needsFingerprints?: true;
  /** Whether it says which findings have a fix. */
  showsFixes?: boolean;
  opening: string;
  /** Goes between the entries that are not empty. */
  separator?: string;
  entry(inspection: Inspection): string;
  /** What to say of this inspection in the closing. Each part is given to `keep`. */
  defer?(inspection: Inspection, key: string): Part[];
  keep?(part: Part): void;
  closing(summary: Summary): string;
}

export interface Run {
  isSingle: boolean;
  isQuiet: boolean;
  isVerbose?: boolean;
}

export type FormatMaker = (run: Run) => Format;

/** A permalink is a whole card, and too long to head a line. */
export const shortSource = (source: string): string => source.replace(/(#.*card=[\w-]{12})[^#]+/, "$1…");

/** A card's findings, and then the required clients that it fails. */
export const problemsOf = (result: InspectResult): (Finding | UnmetRequirement)[] =>
  result.status === "checked"
    ? [...result.findings, ...(result.unmet ?? [])].map((finding) => ({ ...finding, message: withRemedy(finding) }))
    : [];

const STYLES = { ...SEVERITY_STYLES, title: "bold", heading: "dim" } as const;

const asText = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");

export const baselineText = (summary: Summary): string => asText(baselineLines(summary).map(printable));

export const summaryText = (summary: Summary): string =>
  asText(summaryLines(summary, (role, text) => paint(STYLES[role], text))) + baselineText(summary);
