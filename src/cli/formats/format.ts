import type { Finding, UnmetRequirement } from "../../core/report.ts";
import type { Summary } from "../../core/summary.ts";
import type { Inspection, InspectResult } from "../../node/inspect.ts";
import type { CardKey } from "../card-key.ts";

/**
 * Results are printed and then forgotten, so that memory does not grow with their number.
 * `entry` and `defer` keep no state, as they may run on several threads. The rest runs on the main one.
 */
export interface Format<Part = unknown> {
  /** Whether it leaves out a card of which `--quiet` or a baseline has left nothing to say. */
  isForPeople?: true;
  needsFingerprints?: true;
  showsFixes?: boolean;
  opening: string;
  /** Goes between the entries that are not empty. */
  separator?: string;
  entry(inspection: Inspection, key: CardKey): string;
  /** What to say of this inspection in the closing. Each part is given to `keep`. */
  defer?(inspection: Inspection): Part[];
  keep?(part: Part): void;
  closing(summary: Summary): string;
}

export interface Run {
  isSingle: boolean;
  isQuiet: boolean;
}

export type FormatMaker = (run: Run) => Format;

/** A permalink is a whole card, and too long to head a line. */
export const shortSource = (source: string): string => source.replace(/(#.*card=[\w-]{12})[^#]+/, "$1…");

/** A card's findings, and then the required clients that it fails. */
export const problemsOf = (result: InspectResult): (Finding | UnmetRequirement)[] =>
  result.status === "checked" ? [...result.findings, ...(result.unmet ?? [])] : [];
