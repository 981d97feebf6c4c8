import type { Rule } from "../rule.ts";
import { servedByVersion } from "../sample-evidence.ts";

export const missingVary: Rule<"delivery"> = {
  id: "missing-vary",
  needs: "delivery",
  severity: "warning",
  summary: "The card depends on A2A-Version, and no Vary header says so.",
  why: "A cache then hands one version's card to the other version's clients.",
  bad: {
    when: "A request without A2A-Version gets a 0.3 card, and neither reply has Vary.",
    evidence: servedByVersion({}),
  },
  good: { when: "Both replies have Vary: A2A-Version.", evidence: servedByVersion({ vary: "A2A-Version" }) },
  check({ found }, report) {
    const { unversioned, repeated } = found.delivery ?? {};
    // A card that differs on every request does not depend on the header.
    if (!unversioned?.differingText || repeated?.differingText) return;
    if ([found, unversioned].every(({ headers }) => /a2a-version|\*/i.test(headers.vary ?? ""))) return;
    report({
      message:
        "The card differs with and without A2A-Version, so a cache may hand clients the wrong one. Send `Vary: A2A-Version`.",
    });
  },
};
