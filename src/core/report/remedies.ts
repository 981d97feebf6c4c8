import type { Advice } from "../common/advice.ts";
import type { Framework } from "../frameworks/framework.ts";
import type { RuleProblem } from "../rules/rule.ts";
import { CURRENT } from "../spec/versions.ts";

const isUpgrade = (advice: Advice): boolean =>
  typeof advice === "object" && "kind" in advice && advice.kind === "upgrade-to-current";

/**
 * The framework's remedy for a fault that it is known for, or else the rule's own remedy. For any other fault that a
 * fix mends, the remedy is to have the framework serve the repaired card.
 */
export function remedyOf(
  { rule, at, about = [], faultKey, severity, remedy }: RuleProblem,
  framework: Framework | undefined,
  hasFix: boolean,
): { remedy?: Advice; remedyCode?: string } {
  if (!framework) return { remedy };
  const names = [rule.id, ...[at?.key, faultKey, ...about].map((detail) => `${rule.id}:${detail}`)];
  const isWorthServing = hasFix && rule.needs === "card" && severity !== "hint";
  const known =
    framework.knownFaults.find(({ faults }) => faults.some((fault) => names.includes(fault))) ??
    (isWorthServing ? framework.ownCard : undefined);
  if (known) return { remedy: known.remedy, remedyCode: known.code };
  return isUpgrade(remedy) && !framework.speaks.includes(CURRENT) ? {} : { remedy };
}
