import type { Card } from "../card/card.ts";
import type { JsonObject } from "../json/value.ts";
import type { Place } from "../json/place.ts";
import type { Fix } from "../repair/fixes.ts";
import type { Severity, Span } from "../result.ts";
import type { ParsedText } from "../json/parse.ts";

/** What the rule reference says about a rule. */
export interface RuleInfo {
  id: string;
  /** The usual severity. Where it varies, `why` says how. */
  severity: Severity;
  /** A section of A2A 1.0. Without one, a finding cites the section of the field that it is about. */
  section?: string;
  summary: string;
  why: string;
}

/** One fault, before it has a line and a column. */
export interface Problem {
  message: string;
  /** Absent for a fault of the whole text or of its delivery. */
  at?: Place;
  /** Mark the member's key, not its value. */
  onKey?: boolean;
  /** Mark exactly this text. */
  span?: Span;
  severity?: Severity;
  fix?: Fix;
  /** A place whose structural faults are only symptoms of this one, and so go unreported. */
  explains?: Place;
}

export type Report = (problem: Problem) => void;

export interface CardRule extends RuleInfo {
  /** Top-level fields that, laid over the minimal card, break the rule and keep it. A string is a whole text. */
  bad: JsonObject | string;
  good: JsonObject | string;
  /** The version of the minimal card under the examples; 1.0 unless given. */
  exampleVersion?: "0.3";
  /** The rule speaks only where no other rule has explained the fault. */
  isFallback?: true;
  check(card: Card, report: Report): void;
}

/** Says why a text could not be read as a card. Exactly one of these rules answers for such a text. */
export interface TextRule extends RuleInfo {
  /** A whole text, when one is short enough to show. */
  bad?: string;
  explain(parsed: ParsedText): Problem | undefined;
}

export interface RuleProblem extends Problem {
  rule: RuleInfo;
  severity: Severity;
}

/** Written out and not spread: problems of one shape are much quicker to make and to sort. */
export function ruleProblem(
  rule: RuleInfo,
  problem: Problem,
  severity = problem.severity ?? rule.severity,
): RuleProblem {
  const { message, at, onKey, span, fix, explains } = problem;
  return { rule, severity, message, at, onKey, span, fix, explains };
}

/** Runs a check and tags what it reports with its rule. */
export function problemsOf(rule: RuleInfo, check: (report: Report) => void): RuleProblem[] {
  const problems: RuleProblem[] = [];
  check((problem) => problems.push(ruleProblem(rule, problem)));
  return problems;
}
