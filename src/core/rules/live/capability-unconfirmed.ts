import type { Call } from "../../agent/evidence.ts";
import { isBusy } from "../../agent/http.ts";
import { unconfirmedClaims } from "../../agent/live/judge-run.ts";
import { CAPABILITY_TITLES, flagOf } from "../../card/card.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";

const card = { capabilities: { streaming: true } };

function hasFailed({ signal, status = 0 }: Call): boolean {
  if (isBusy({ status })) return false;
  return signal === "unclear" ? status >= 400 : !["sign-in", "result", "task-not-found"].includes(signal);
}

export const capabilityUnconfirmed: Rule<"live"> = {
  id: "capability-unconfirmed",
  needs: "live",
  severity: "warning",
  summary: "The live check could not confirm a capability that the card claims.",
  why: "Clients rely on the flag. It is a hint when the call did not fail, but needs sign-in or gets the same answer either way.",
  bad: { when: "The streaming call gets an internal error.", card, evidence: answering({ streaming: "other-error" }) },
  good: { when: "The call is accepted.", card, evidence: answering({ streaming: "task-not-found" }) },
  check(subject, report) {
    for (const { flag, check } of unconfirmedClaims(subject.card, subject.interfaces)) {
      const { call, reason } = check;
      report({
        at: flagOf(subject.card, flag),
        severity: call && !hasFailed(call) ? "hint" : "warning",
        message: `The card claims ${CAPABILITY_TITLES[flag]}, which could not be confirmed. ${reason}`,
        remedy: flag === "streaming" ? "A streamed test message settles it." : undefined,
      });
    }
  },
};
