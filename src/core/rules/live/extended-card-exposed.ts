import { additionsIn } from "../../agent/live/extended-card.ts";
import { flagOf } from "../../card/card.ts";
import { series } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { extending } from "../sample-evidence.ts";
import { offering, withExtendedCard } from "../samples.ts";

export const extendedCardExposed: Rule<"live"> = {
  id: "extended-card-exposed",
  needs: "live",
  severity: "warning",
  section: "13.3",
  summary: "The agent hands a fuller card to callers who have not signed in.",
  why: "The Python SDK does this unless the application adds its own check. Fuller means a skill, extension or endpoint that the public card lacks. Any card counts when the same interface demands sign-in for its tasks.",
  bad: {
    when: "A caller with no credentials gets an extended card with another skill.",
    card: withExtendedCard(),
    evidence: extending("anonymousCard", offering({ id: "close-lock" })),
  },
  good: {
    when: "Only a caller who has signed in gets that card.",
    card: withExtendedCard(),
    evidence: extending("signedInCard", offering({ id: "close-lock" })),
  },
  check({ card, live }, report) {
    const additions = live.observations.flatMap(({ anonymousCard }) =>
      anonymousCard ? additionsIn(anonymousCard, live.offer) : [],
    );
    const isLeftOpen = live.observations.some(
      ({ anonymousCard, calls, anonymousCall = calls.reachable }) =>
        anonymousCard && anonymousCall.signal === "sign-in",
    );
    if (additions.length === 0 && !isLeftOpen) return;
    const consequence =
      additions.length > 0 ? `and shows ${series([...new Set(additions)])}` : "though other calls need them";
    report({
      at: flagOf(card, "extendedAgentCard"),
      message: `The extended card is handed out with no credentials, ${consequence}. Require sign-in for that call.`,
    });
  },
};
