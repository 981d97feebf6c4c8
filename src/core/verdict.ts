// The verdict in words.
import type { Judgement, Layout, Severity } from "./report.ts";
import { plural } from "./words.ts";

export const SEVERITIES: Severity[] = ["error", "warning", "hint"];

const LAYOUT_NAMES: Record<Layout, string> = {
  "1.0": "A2A 1.0",
  hybrid: "A2A 1.0 and 0.3 hybrid",
  "0.3": "A2A 0.3",
  older: "older than A2A 0.3",
  unknown: "not read as a card",
};

function describeCounts(counts: Record<Severity, number>): string {
  const found = SEVERITIES.filter((severity) => counts[severity] > 0);
  return found.map((severity) => plural(counts[severity], severity)).join(", ") || "no findings";
}

/** The parts of the one-line verdict: validity, layout, counts. */
export function verdictOf(result: Pick<Judgement, "valid" | "layout" | "counts">): [string, string, string] {
  return [result.valid ? "Valid" : "Invalid", LAYOUT_NAMES[result.layout], describeCounts(result.counts)];
}
