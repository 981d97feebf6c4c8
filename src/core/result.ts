import type { SpecVersion } from "./spec/tables.ts";
import { plural } from "./words.ts";

export type Severity = "error" | "warning" | "hint";
export const SEVERITIES: Severity[] = ["error", "warning", "hint"];

export type Layout = "1.0" | "hybrid" | "0.3" | "older" | "unknown";

/** Lines and columns count from 1, in UTF-16 code units. The end is just past the last character. */
export interface Range {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Finding extends Range {
  rule: string;
  severity: Severity;
  message: string;
  /** RFC 6901. For a missing field it names that field, and the range marks its parent. */
  pointer: string;
  /** A section of the spec version that the card was judged by. */
  section?: string;
  /** Whether there is a repair that is safe to apply unseen. */
  fixable: boolean;
}

export interface Judgement {
  status: "checked";
  layout: Layout;
  valid: boolean;
  /** Errors, then warnings, then hints, each in the order of the text. */
  findings: Finding[];
  /** Every finding, including those past the limit on how many are listed. */
  counts: Record<Severity, number>;
  /** For a hybrid card: whether each version's clients find an endpoint and fields that they can read. */
  readableBy?: Record<SpecVersion, boolean>;
}

export type SignatureForm = "spec" | "sdk" | "python-1.1" | "python-0.3";

export interface SignatureResult {
  state: "verified" | "failed" | "unchecked";
  /** When verified: the form that matched, and pointers to what it leaves out. */
  form?: SignatureForm;
  uncovered?: string[];
  /** Where the key came from: "given", or the address of the key set. */
  key?: string;
  /** Why it is not verified. */
  reason?: string;
}

export interface Span {
  start: number;
  end: number;
}

export const LAYOUT_NAMES: Record<Layout, string> = {
  "1.0": "A2A 1.0",
  hybrid: "A2A 1.0 and 0.3 hybrid",
  "0.3": "A2A 0.3",
  older: "older than A2A 0.3",
  unknown: "not read as a card",
};

export function describeCounts(counts: Record<Severity, number>): string {
  const found = SEVERITIES.filter((severity) => counts[severity] > 0);
  return found.map((severity) => plural(counts[severity], severity)).join(", ") || "no findings";
}

/** The parts of the one-line verdict: validity, layout, counts. */
export function verdictOf(result: Pick<Judgement, "valid" | "layout" | "counts">): [string, string, string] {
  return [result.valid ? "Valid" : "Invalid", LAYOUT_NAMES[result.layout], describeCounts(result.counts)];
}
