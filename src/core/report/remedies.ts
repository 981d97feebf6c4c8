import type { Card } from "../card/card.ts";
import type { Advice } from "../common/advice.ts";
import { type Framework, remedyFor } from "../frameworks/framework.ts";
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
  card: Card | undefined,
  framework: Framework | undefined,
  hasFix: boolean,
): { remedy?: Advice; remedyCode?: string } {
  if (!card || !framework) return { remedy };
  const field = typeof at?.key === "number" ? at.parent!.key : at?.key;
  const names = [rule.id, ...[field, at?.pointer, faultKey, ...about].map((detail) => `${rule.id}:${detail}`)];
  const isWorthServing = hasFix && rule.needs === "card" && severity !== "hint";
  const known =
    framework.knownFaults.find(
      ({ faults, when }) => faults.some((fault) => names.includes(fault)) && (when?.(card, rule.id) ?? true),
    ) ?? (isWorthServing ? framework.ownCard : undefined);
  if (known) return remedyFor(known, card);
  return isUpgrade(remedy) && !framework.speaks.includes(CURRENT) ? {} : { remedy };
}
