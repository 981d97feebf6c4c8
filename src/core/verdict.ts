// The verdict in words.
import type { Judgement, Layout, Report, Severity } from "./report.ts";
import { plural } from "./words.ts";

export const SEVERITIES: Severity[] = ["error", "warning", "hint"];

const LAYOUT_NAMES: Record<Layout, string> = {
  "1.0": "A2A 1.0",
  hybrid: "A2A 1.0 and 0.3 hybrid",
  "0.3": "A2A 0.3",
  older: "older than A2A 0.3",
  unknown: "not read as a card",
};

function describeCounts({ counts, hidden }: Judged): string {
  const found = SEVERITIES.filter((severity) => counts[severity] > 0);
  const shown = found.map((severity) => plural(counts[severity], severity)).join(", ");
  return hidden ? `${shown || "nothing new"}, and ${hidden} in the baseline` : shown || "no findings";
}

type Judged = Pick<Judgement, "valid" | "layout" | "counts"> & Partial<Pick<Report, "clients" | "hidden">>;

/** A card that keeps to the spec and yet serves nobody is not good news. */
export function toneOf({ valid, clients }: Judged): "good" | "warning" | "error" {
  if (!valid) return "error";
  return clients?.every(({ usable }) => !usable) ? "warning" : "good";
}

export const VERDICT_WORDS = { good: "Valid", warning: "Valid, but no client can use it", error: "Invalid" } as const;

/** The parts of the one-line verdict. */
export function verdictOf(result: Judged): [validity: string, layout: string, counts: string, ...caveats: string[]] {
  const caveats = toneOf(result) === "warning" ? ["no official client can use it"] : [];
  return [result.valid ? "Valid" : "Invalid", LAYOUT_NAMES[result.layout], describeCounts(result), ...caveats];
}
