import { awaitsSignIn } from "../../agent/live/weigh.ts";
import { addressFault } from "../../card/address-fault.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";
import { withSearchResult } from "./working-interface.ts";

export const liveUnconfirmed: Rule<"live"> = {
  id: "live-unconfirmed",
  needs: "live",
  severity: "warning",
  summary: "The live check could not confirm an interface.",
  why: "A time-out or a rate limit proves nothing about the card, and an interface that Cardlens cannot call is untested. It is a hint when the card asks for sign-in and none was sent.",
  bad: { when: "The endpoint does not answer in time.", evidence: answering({ reachable: "not-tried" }) },
  good: { when: "The endpoint answers in A2A.", evidence: answering() },
  check(subject, report) {
    for (const row of subject.rows) {
      const { entry, cells, obstacle } = row;
      const { outcome, reason, remedy, call } = cells[0]!;
      // A faulty address has a finding of its own.
      if (obstacle && !addressFault(entry))
        report({ at: entry.place, message: `${entry.place.label} was not called. ${obstacle}` });
      if (outcome !== "inconclusive" || !call) continue;
      const message = `${entry.place.label} could not be confirmed. ${reason}`;
      const severity = awaitsSignIn(cells[0]!) ? "hint" : "warning";
      report(withSearchResult(subject, row, { at: entry.place, severity, message, remedy }));
    }
  },
};
