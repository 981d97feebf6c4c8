// Finds a framework's cure for a problem.
import type { Cure, Framework } from "../frameworks/framework.ts";
import type { RuleProblem } from "../rules/rule.ts";

export function knownCureFor({ rule, at, about = [], cause }: RuleProblem, framework?: Framework): Cure | undefined {
  if (!framework) return undefined;
  const names = [rule.id, ...[at?.key, cause, ...about].map((detail) => `${rule.id}:${detail}`)];
  return framework.cures.find(({ faults }) => faults.some((fault) => names.includes(fault)));
}

/** A fault that the framework is not known for, and that a fix mends, is cured by serving the repaired card. */
export function cureFor(problem: RuleProblem, framework: Framework | undefined, hasFix: boolean): Cure | undefined {
  const isWorthServing = hasFix && problem.rule.needs === "card" && problem.severity !== "hint";
  return knownCureFor(problem, framework) ?? (isWorthServing ? framework?.ownCard : undefined);
}
