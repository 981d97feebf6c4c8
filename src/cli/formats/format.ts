import type { Outcome } from "../outcome.ts";
import type { Summary } from "../summary.ts";

/** Results are printed one by one and then forgotten, so that memory does not grow with their number. */
export interface Format {
  opening: string;
  entry(outcome: Outcome): string;
  closing(summary: Summary): string;
}

export type FormatMaker = (run: { isSingle: boolean }) => Format;

/** A permalink is a whole card, and too long to head a line. */
export const shortSource = (source: string): string => source.replace(/(#.*card=[\w-]{12}).+/, "$1…");
