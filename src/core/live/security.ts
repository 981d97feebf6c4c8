// What a card asks of callers, for holding against what its agent asks.
import type { Card } from "../card/card.ts";
import { type RequirementList, requirementListsOf } from "../card/requirements.ts";
import { keyLocationOf, type Scheme } from "../card/schemes.ts";

/** The card's own requirements, unless one of them lets anyone in. */
export function bindingRequirementsOf(card: Card): RequirementList | undefined {
  const list = requirementListsOf(card.root, card.version).find(({ entries }) => entries.length > 0);
  return list?.entries.every(({ required }) => required.length > 0) ? list : undefined;
}

/** Whether a caller who follows the scheme may be able to answer the challenge, such as `Bearer`. */
export function meetsChallenge({ form }: Scheme, challenge: string): boolean {
  switch (form?.kind) {
    case "http":
      return form.body.field("scheme").text?.toLowerCase() === challenge.toLowerCase();
    case "oauth2":
    case "openIdConnect":
      return /^(bearer|dpop)$/i.test(challenge);
    case "apiKey":
      return keyLocationOf(form).text === "header" && /^authorization$/i.test(form.body.field("name").text ?? "");
    case "mutualTLS":
      return false;
    case undefined:
      return true;
  }
}
