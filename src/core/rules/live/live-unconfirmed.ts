import { recipientIn } from "../../agent/live/test-message.ts";
import { addressFault } from "../../card/address-fault.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";
import { withSearchResult } from "./working-interface.ts";

export const liveUnconfirmed: Rule<"live"> = {
  id: "live-unconfirmed",
  needs: "live",
  severity: "warning",
  summary: "The live check could not confirm an interface.",
  why: "A time-out, a rate limit or a server with no read-only call proves nothing about the card, and an interface that Cardlens cannot call is untested. It is a hint when the card asks for sign-in and none was sent.",
  bad: { when: "The endpoint does not answer in time.", evidence: answering({ reachable: "not-tried" }) },
  good: { when: "The endpoint answers in A2A.", evidence: answering() },
  check(subject, report) {
    for (const row of subject.interfaces) {
      const { entry, checks, obstacle } = row;
      const { outcome, situation, cause, reason, remedy, call } = checks.reachable;
      // A faulty address has a finding of its own.
      if (obstacle && !addressFault(entry))
        report({ at: entry.place, message: `${entry.place.label} was not called. ${obstacle}` });
      const awaitsSignIn = situation === "sign-in-needed";
      // The test message has a finding of its own, and a fault of the user's request has none.
      const hasFailedMessage = subject.messages.some(
        (message) => message.outcome === "contradicted" && recipientIn([row], message.sent),
      );
      if (outcome !== "inconclusive" || !call || hasFailedMessage || (cause === "request" && !awaitsSignIn)) continue;
      const message = `${entry.place.label} could not be confirmed. ${reason}`;
      const severity = awaitsSignIn ? "hint" : "warning";
      report(withSearchResult(subject, row, { at: entry.place, severity, message, remedy }));
    }
  },
};
