import type { ReadOptions } from "../card/card.ts";
import type { Evidence } from "../evidence.ts";
import type { Rule, RuleProblem } from "../rules/rule.ts";
import { type Input, readInput, runRules } from "../rules/run.ts";
import type { Policy } from "../settings.ts";

/** Bounds the memory of one pass. The rest are found again in the next. */
const MOST_KEPT_OF_A_RULE = 20_000;

/** One state of a text under repair. */
export interface Revision extends Input {
  /** Its errors, and its other problems that have a fix. */
  problems: RuleProblem[];
  problemCount: number;
  hasErrors: boolean;
}

export interface RevisionOptions extends ReadOptions, Policy {
  /** @internal What the agent answered, and the credentials that it was sent. */
  evidence?: Pick<Evidence, "live" | "secrets">;
}

export function readRevision(text: string, { origin, spec, evidence, allowFields }: RevisionOptions): Revision {
  const revision: Revision = {
    ...readInput(text, { ...evidence, origin }, { spec, allowFields }),
    problems: [],
    problemCount: 0,
    hasErrors: false,
  };
  const card = revision.card && { ...revision.card, faults: revision.card.faults.upTo(MOST_KEPT_OF_A_RULE) };
  const countByRule = new Map<Rule, number>();
  runRules({ ...revision, card }, (problem) => {
    revision.problemCount++;
    if (problem.severity === "error") revision.hasErrors = true;
    else if (!problem.fix) return;
    const count = countByRule.get(problem.rule) ?? 0;
    countByRule.set(problem.rule, count + 1);
    if (count < MOST_KEPT_OF_A_RULE) revision.problems.push(problem);
  });
  return revision;
}
