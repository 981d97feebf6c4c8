import { flagOf } from "../../../card/card.ts";
import type { Rule } from "../../rule.ts";
import { BEARER, requiring } from "../../samples.ts";

const capabilities = { extendedAgentCard: true };

export const extendedCardSignIn: Rule<"card"> = {
  id: "extended-card-sign-in",
  needs: "card",
  severity: "hint",
  section: "13.3",
  summary: "The card offers an extended card, but no way to sign in.",
  why: "The extended card is for callers who have signed in with a scheme from the public card.",
  bad: { card: { capabilities } },
  good: { card: { capabilities, ...requiring(BEARER) } },
  check({ card }, report) {
    const flag = flagOf(card, "extendedAgentCard");
    if (flag.value !== true || card.schemes.length > 0) return;
    report({
      at: flag,
      message:
        "The extended card is for callers who have signed in, and this card defines no way to do so. Add `securitySchemes`.",
    });
  },
};
