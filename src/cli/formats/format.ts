import type { UnmetRequirement } from "../../core/clients/require.ts";
import type { Inspection } from "../../node/inspect.ts";
import type { Summary } from "../summary.ts";

/**
 * Results are printed and then forgotten, so that memory does not grow with their number.
 * A format keeps no state, as the entries of one run may be written on several threads.
 */
export interface Format {
  opening: string;
  /** Goes between the entries that are not empty. */
  separator?: string;
  entry(inspection: Inspection, unmet: UnmetRequirement[]): string;
  /** What to say of this inspection in the closing. */
  defer?(inspection: Inspection): string[];
  closing(summary: Summary, deferred: string[]): string;
}

export type FormatMaker = (run: { isSingle: boolean }) => Format;

/** A permalink is a whole card, and too long to head a line. */
export const shortSource = (source: string): string => source.replace(/(#.*card=[\w-]{12}).+/, "$1…");
