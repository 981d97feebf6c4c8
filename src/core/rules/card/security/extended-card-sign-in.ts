import { flagOf } from "../../../card/card.ts";
import type { CardRule } from "../../rule.ts";
import { BEARER, requiring } from "../../samples.ts";

const capabilities = { extendedAgentCard: true };

export const extendedCardSignIn: CardRule = {
  id: "extended-card-sign-in",
  severity: "hint",
  section: "13.3",
  summary: "The card offers an extended card, but no way to sign in.",
  why: "The extended card is for callers who have signed in with a scheme from the public card.",
  bad: { capabilities },
  good: { capabilities, ...requiring(BEARER) },
  check(card, report) {
    const flag = flagOf(card, "extendedAgentCard");
    if (flag.value !== true || card.schemes.length > 0) return;
    report({
      at: flag,
      message:
        "The extended card is for callers who have signed in, and this card defines no way to do so. Add `securitySchemes`.",
    });
  },
};
