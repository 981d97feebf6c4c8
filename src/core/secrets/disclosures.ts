import { cardIn } from "../card/card.ts";
import { hiddenCharacter } from "../rules/card/content/hidden-character.ts";
import { secret } from "../rules/card/security/secret.ts";
import { messageOf } from "../rules/rule.ts";
import { secretIn, secretsIn } from "./detect.ts";
import { Mask } from "./mask.ts";

const MOST_REASONS = 50;

/** Why a person should look again before handing a whole text to others. No setting silences these. */
export function disclosuresIn(text: string, secrets: string[] = []): string[] {
  const card = cardIn(text);
  const reasonsOf = (rule: typeof secret): string[] => {
    const messages: string[] = [];
    if (!card) return messages;
    rule.check({ card, strayKeys: card.unknownKeys }, (problem) => {
      if (messages.length < MOST_REASONS) messages.push(messageOf(problem));
    });
    return messages;
  };
  const reasons = reasonsOf(secret);
  // The rule sees only the parsed card: nothing of a broken text, and nothing that a repeated key hides.
  if (reasons.length === 0 && secretsIn(text).length > 0)
    reasons.push(`The text seems to hold ${secretIn(text) ?? "a password or key"}.`);
  if (reasons.length === 0 && new Mask(secrets).findsSecretIn(text))
    reasons.push("The text holds the value of one of your headers.");
  return Mask.of(text, { secrets }).all([...reasons, ...reasonsOf(hiddenCharacter)]);
}
