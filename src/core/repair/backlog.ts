import type { Rule, RuleProblem } from "../rules/rule.ts";
import { type Input, runRules } from "../rules/run.ts";

/** Bounds the memory of one pass. The rest are found again in the next. */
const MOST_KEPT_OF_A_RULE = 20_000;

/** What is left to mend in one state of a text. */
export interface Backlog {
  /** Its errors, and its other problems that have a fix. */
  problems: RuleProblem[];
  problemCount: number;
  hasErrors: boolean;
}

export function backlogOf(input: Input): Backlog {
  const backlog: Backlog = { problems: [], problemCount: 0, hasErrors: false };
  const card = input.card && { ...input.card, faults: input.card.faults.upTo(MOST_KEPT_OF_A_RULE) };
  const countByRule = new Map<Rule, number>();
  runRules({ ...input, card }, (problem) => {
    backlog.problemCount++;
    if (problem.severity === "error") backlog.hasErrors = true;
    else if (!problem.fix) return;
    const count = countByRule.get(problem.rule) ?? 0;
    countByRule.set(problem.rule, count + 1);
    if (count < MOST_KEPT_OF_A_RULE) backlog.problems.push(problem);
  });
  return backlog;
}
