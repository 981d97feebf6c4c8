import { isBusy } from "../../agent/http.ts";
import { isImproperRefusal } from "../../agent/live/judge-flag.ts";
import { CAPABILITY_FLAGS, CAPABILITY_TITLES, type CapabilityFlag, flagOf } from "../../card/card.ts";
import { series } from "../../common/words.ts";
import { traitsOf } from "../../spec/versions.ts";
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
  summary: "A capability that is off, or a missing task, is answered with the wrong error.",
  why: "Clients tell a missing feature from a broken agent by that error. A2A 0.3 names none for a capability, so its interfaces are not held to that.",
  bad: {
    when: "Streaming is off, and the call gets an internal error.",
    evidence: answering({ streaming: "other-error" }),
  },
  good: { when: "The call is refused as unsupported.", evidence: answering({ streaming: "unsupported" }) },
  check({ card, interfaces }, report) {
    for (const { entry, target, checks } of interfaces) {
      const { outcome, call } = checks.reachable;
      // The Python SDK gives 0.3 callers the words alone, which its users cannot change.
      const isWrong = call?.lacksCode ? traitsOf(target!.version).definesRefusals : call?.signal !== "task-not-found";
      if (outcome !== "confirmed" || !isWrong || ["result", "sign-in"].includes(call!.signal) || isBusy(call!))
        continue;
      report({
        at: entry.place,
        message: `Asked for a task that does not exist, ${entry.place.label} gives the wrong error (${call!.summary}). Answer with TaskNotFoundError (-32001, TASK_NOT_FOUND).`,
      });
    }
    const bound = interfaces.filter(
      ({ target, checks }) => checks.reachable.outcome === "confirmed" && traitsOf(target!.version).definesRefusals,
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
