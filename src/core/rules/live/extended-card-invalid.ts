import { extendedCardIn } from "../../agent/live/extended-card.ts";
import { flagOf } from "../../card/card.ts";
import { plural } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { extending } from "../sample-evidence.ts";
import { offering, withExtendedCard } from "../samples.ts";

export const extendedCardInvalid: Rule<"live"> = {
  id: "extended-card-invalid",
  needs: "live",
  severity: "warning",
  section: "13.3",
  summary: "The extended card has errors of its own.",
  why: "A client that has signed in replaces the public card with it. Errors that the public card shares are not repeated.",
  bad: {
    when: "The extended card has a skill with no tags.",
    card: withExtendedCard(),
    evidence: extending("signedInCard", offering({ tags: [] })),
  },
  good: { when: "That skill has a tag.", card: withExtendedCard(), evidence: extending("signedInCard", offering({})) },
  check({ card, live, ownErrorsIn }, report) {
    const text = extendedCardIn(live.observations);
    if (!text) return;
    const errors = ownErrorsIn(text);
    if (errors.length === 0) return;
    report({
      at: flagOf(card, "extendedAgentCard"),
      message: `The extended card has ${plural(errors.length, "error")} of its own. The first: ${errors[0]}`,
    });
  },
};
