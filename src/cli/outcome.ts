import type { CheckResult, Finding } from "../core/result.ts";
import type { Hop } from "../inspect/exchange.ts";

interface Located {
  /** The input as it was given, less any login. */
  source: string;
  fetched?: { url?: string; trail: Hop[] };
}

export type CheckedResult = Located & CheckResult;

export interface UncheckedResult extends Located {
  status: "protected" | "unreachable" | "unreadable";
  message: string;
  layout: "unknown";
  valid: null;
  findings: Finding[];
}

/** One entry of the JSON report. */
export type Result = CheckedResult | UncheckedResult;

export interface Outcome {
  result: Result;
  /** What the findings' positions refer to. */
  text: string;
  /** Whether `source` is the path of a file. */
  isFile: boolean;
}

export function unchecked(source: string, status: UncheckedResult["status"], message: string): UncheckedResult {
  return { source, status, message, layout: "unknown", valid: null, findings: [] };
}
