import type { Outcome } from "../outcome.ts";

/** Results are printed one by one and then forgotten, so that memory does not grow with their number. */
export interface Format {
  opening: string;
  entry(outcome: Outcome): string;
  closing(): string;
}
