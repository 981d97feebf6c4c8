import type { Rule } from "../rule.ts";
import { delivered, fetched } from "../sample-evidence.ts";

export const protectedCard: Rule<"delivery"> = {
  id: "protected-card",
  needs: "delivery",
  severity: "hint",
  section: "8.2",
  summary: "The card itself is served only to callers who have signed in.",
  why: "That is allowed. But a client learns how to sign in from the card, so it must be given its credentials beforehand.",
  bad: {
    when: "The card's address answers 401 unless credentials are sent.",
    evidence: delivered({ isProtected: true }),
  },
  good: { when: "Anyone can fetch the card.", evidence: fetched() },
  check({ found }, report) {
    if (!found.delivery?.isProtected) return;
    report({
      message:
        "Without your credentials this card is refused, so a client at its default settings cannot fetch it. Each needs to be set up with its own.",
    });
  },
};
