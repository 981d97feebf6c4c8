import type { Origin } from "../card/card.ts";
import { hiddenCharacter } from "../rules/card/content/hidden-character.ts";
import { secret } from "../rules/card/security/secret.ts";
import { readInput } from "../rules/run.ts";
import { secretIn, secretsIn } from "../secrets/detect.ts";

const MOST_REASONS = 50;

/** Warnings to show before a text is shared, such as a secret in it. No setting turns them off. */
export function disclosuresIn(text: string, origin?: Origin): string[] {
  const { card, mask } = readInput(text, { origin });
  const reasonsOf = (rule: typeof secret): string[] => {
    const messages: string[] = [];
    if (card) rule.check({ card, strayKeys: card.unknownKeys }, ({ message }) => messages.push(message));
    return messages.slice(0, MOST_REASONS);
  };
  const reasons = reasonsOf(secret);
  // The rule sees only the parsed card, so it misses secrets in broken JSON and under a duplicate key.
  if (reasons.length === 0 && secretsIn(text).length > 0)
    reasons.push(`The text seems to hold ${secretIn(text) ?? "a password or key"}.`);
  if (reasons.length === 0 && mask().findsSecretIn(text))
    reasons.push("The text holds the value of one of your headers.");
  return mask().all([...reasons, ...reasonsOf(hiddenCharacter)]);
}
