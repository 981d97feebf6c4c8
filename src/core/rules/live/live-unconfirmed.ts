import { securityOf } from "../../card/describe-security.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";

export const liveUnconfirmed: Rule<"live"> = {
  id: "live-unconfirmed",
  needs: "live",
  severity: "warning",
  summary: "An interface was called, and gave no A2A answer.",
  why: "A time-out, a gateway error or a demand for sign-in that the card does not mention proves nothing about the card, but clients meet it too. It is a hint when the card asks for sign-in and none was sent, or when a browser could not make the call.",
  bad: {
    when: "The endpoint answers 401, and the card requires no sign-in.",
    evidence: answering({ reachable: "sign-in" }),
  },
  good: { when: "The endpoint answers in A2A without credentials.", evidence: answering() },
  check({ card, rows }, report) {
    const requiresSecurity = securityOf(card, card.root) !== undefined;
    for (const { entry, cells } of rows) {
      const { outcome, reason, call } = cells[0]!;
      if (outcome !== "inconclusive" || !call || call.signal === "other-error") continue;
      const wantsCredentials = call.signal === "sign-in" && !call.wasSignedIn;
      const isExpected = (wantsCredentials && requiresSecurity) || call.failure === "blocked";
      const fault =
        wantsCredentials && !requiresSecurity
          ? `demands sign-in (${call.summary}), and the card requires none, so clients call without it. State what it needs in the card.`
          : `could not be confirmed. ${reason}`;
      report({ at: entry.place, severity: isExpected ? "hint" : "warning", message: `${entry.place.label} ${fault}` });
    }
  },
};
