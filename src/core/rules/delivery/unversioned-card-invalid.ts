import { plural } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { servedByVersion } from "../sample-evidence.ts";

const VARY = { vary: "A2A-Version" };

export const unversionedCardInvalid: Rule<"delivery"> = {
  id: "unversioned-card-invalid",
  needs: "delivery",
  severity: "warning",
  section: "3.6",
  summary: "The card that callers get without A2A-Version has errors of its own.",
  why: "Most SDK clients send no version when they ask for the card, so this is the one that they read. Errors that both cards share are not repeated.",
  bad: {
    when: "A request without A2A-Version gets a 0.3 card whose url is relative.",
    evidence: servedByVersion(VARY, { url: "/a2a" }),
  },
  good: { when: "It gets a valid 0.3 card.", evidence: servedByVersion(VARY) },
  check({ found, ownErrorsIn }, report) {
    const text = found.delivery?.unversioned?.differingText;
    if (text === undefined) return;
    const errors = ownErrorsIn(text);
    if (errors.length === 0) return;
    report({
      message: `The card that callers get without A2A-Version has ${plural(errors.length, "error")} of its own. The first: ${errors[0]}`,
    });
  },
};
