import type { ReadOptions } from "../card/card.ts";
import { MAX_FINDINGS } from "../limits.ts";
import type { Rule, RuleProblem } from "../rules/rule.ts";
import { type Input, readInput, runRules } from "../rules/run.ts";
import type { Fix } from "./fixes.ts";

/** A problem with its fix worked out. */
export type Fixable = Omit<RuleProblem, "fix"> & { fix: Fix };

/** Bounds the memory of one pass. The rest are found again in the next. */
const MOST_FIXES_AT_ONCE = 50_000;

/** One state of a text under repair: what can be fixed in it, and where its errors are. */
export interface Revision extends Input {
  problems: RuleProblem[];
  errors: RuleProblem[];
  problemCount: number;
}

export function readRevision(text: string, { origin, spec }: ReadOptions): Revision {
  const revision: Revision = { ...readInput(text, { origin }, spec), problems: [], errors: [], problemCount: 0 };
  if (revision.card) revision.card.faults = revision.card.faults.upTo(MOST_FIXES_AT_ONCE);
  const countByRule = new Map<Rule, number>();
  runRules(revision, (problem) => {
    revision.problemCount++;
    if (problem.severity === "error" && revision.errors.length < MAX_FINDINGS) revision.errors.push(problem);
    if (!problem.fix) return;
    const count = countByRule.get(problem.rule) ?? 0;
    countByRule.set(problem.rule, count + 1);
    if (count < MOST_FIXES_AT_ONCE) revision.problems.push(problem);
  });
  return revision;
}

export function fixablesOf({ problems }: Revision): Fixable[] {
  return problems.flatMap((problem) => {
    const fix = problem.fix?.();
    return fix ? { ...problem, fix } : [];
  });
}
