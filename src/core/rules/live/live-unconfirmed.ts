import { withRemedy } from "../../live/remedy.ts";
import { addressFault } from "../../card/address-fault.ts";
import { bindingRequirementsOf } from "../../live/security.ts";
import { explainHeldBack } from "../../live/held-back.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";

export const liveUnconfirmed: Rule<"live"> = {
  id: "live-unconfirmed",
  needs: "live",
  severity: "warning",
  summary: "The live check could not confirm an interface.",
  why: "A time-out, a server error or a demand for sign-in that the card does not mention proves nothing about the card, but clients meet it too. An interface that Cardlens cannot call is untested. It is a hint when the card asks for sign-in and none was sent.",
  bad: {
    when: "The endpoint answers 401, and the card requires no sign-in.",
    evidence: answering({ reachable: "sign-in" }),
  },
  good: { when: "The endpoint answers in A2A without credentials.", evidence: answering() },
  check(subject, report) {
    const { card, rows } = subject;
    const requiresSecurity = bindingRequirementsOf(card) !== undefined;
    for (const row of rows) {
      const { entry, cells, obstacle } = row;
      const { outcome, reason, call } = cells[0]!;
      // A faulty address has a finding of its own.
      if (obstacle && !addressFault(entry))
        report({ at: entry.place, message: `${entry.place.label} was not called. ${obstacle}` });
      if (outcome !== "inconclusive" || !call) continue;
      const wantsCredentials = call.signal === "sign-in" && !call.wasSignedIn;
      const heldBack = call.heldBack ? ` ${explainHeldBack(call.heldBack)}` : "";
      const fault =
        wantsCredentials && !requiresSecurity
          ? `demands sign-in (${call.summary}), and the card requires none, so clients call without it. State what it needs in the card.${heldBack}`
          : `could not be confirmed. ${reason}`;
      const severity = wantsCredentials && requiresSecurity ? "hint" : "warning";
      report(withRemedy(subject, row, { at: entry.place, severity, message: `${entry.place.label} ${fault}` }));
    }
  },
};
