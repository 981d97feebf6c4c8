import type { CheckResult } from "../core/report.ts";
import type { Finding, Judgement } from "../core/result.ts";
import type { ClientLookup } from "../inspect/delivery/types.ts";
import type { Hop } from "../inspect/exchange.ts";
import type { Call } from "../inspect/live/call.ts";
import type { Cell } from "../core/live/judge.ts";
import type { Question } from "../core/questions.ts";

interface Located {
  /** The input as it was given, less any login. */
  source: string;
  fetched?: { url?: string; trail: Hop[]; lookups?: ClientLookup[] };
}

/** A judged call, with the request and the reply. */
type Exchanged = Pick<Cell, "outcome" | "reason"> & Partial<Pick<Call, "request" | "curl" | "reply">>;

export interface CheckedResult extends Located, CheckResult {
  live?: ({ interface: number; binding?: string; url?: string; check: Cell["check"] } & Exchanged)[];
  /** The check of the card that the extended-card call returned. */
  extendedCard?: Judgement;
  sent?: Exchanged;
  questions?: Question[];
}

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
