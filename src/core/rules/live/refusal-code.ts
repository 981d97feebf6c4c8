import { CAPABILITY_FLAGS, CAPABILITY_TITLES, type CapabilityFlag, flagOf } from "../../card/card.ts";
import { isImproperRefusal } from "../../live/judge.ts";
import { traitsOf } from "../../spec/versions.ts";
import { series } from "../../words.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";

const UNSUPPORTED = "UnsupportedOperationError (-32004, UNSUPPORTED_OPERATION)";
const NAMED_ERRORS: Record<CapabilityFlag, string> = {
  streaming: UNSUPPORTED,
  pushNotifications: "PushNotificationNotSupportedError (-32003, PUSH_NOTIFICATION_NOT_SUPPORTED)",
  extendedAgentCard: UNSUPPORTED,
};

export const refusalCode: Rule<"live"> = {
  id: "refusal-code",
  needs: "live",
  severity: "warning",
  section: "3.3.4",
  summary: "A capability that is off is refused with the wrong error.",
  why: "Clients tell a missing feature from a broken agent by that error. A2A 0.3 names none, so its interfaces are not held to this.",
  bad: {
    when: "Streaming is off, and the call gets an internal error.",
    evidence: answering({ streaming: "other-error" }),
  },
  good: { when: "The call is refused as unsupported.", evidence: answering({ streaming: "unsupported" }) },
  check({ card, rows }, report) {
    const bound = rows.filter(
      ({ target, cells }) => cells[0]!.outcome === "confirmed" && traitsOf(target!.version).definesRefusals,
    );
    for (const flag of CAPABILITY_FLAGS) {
      const at = flagOf(card, flag);
      const wrong = bound.flatMap(({ observation }) => {
        const call = observation!.calls[flag];
        return call && isImproperRefusal(flag, call)
          ? { binding: observation!.target.binding, summary: call.summary }
          : [];
      });
      if (at.value === true || wrong.length === 0) continue;
      const bindings = series([...new Set(wrong.map(({ binding }) => binding))]);
      report({
        at,
        message: `The card offers no ${CAPABILITY_TITLES[flag]}, and over ${bindings} the agent refuses the call with the wrong error (${wrong[0]!.summary}). Answer with ${NAMED_ERRORS[flag]}.`,
      });
    }
  },
};
