import { blamesSecurityFields } from "../../agent/live/judge-sign-in.ts";
import { planOf } from "../../agent/live/targets.ts";
import { recipientIn } from "../../agent/live/test-message.ts";
import { flagOf } from "../../card/card.ts";
import { fatalFlawOf } from "../../clients/unreadable-replies.ts";
import type { Rule } from "../rule.ts";
import { replying } from "../sample-evidence.ts";
import { flipFlag } from "./live-capability.ts";
import { movingFix } from "./working-interface.ts";

export const testMessage: Rule<"message"> = {
  id: "test-message",
  needs: "message",
  severity: "error",
  summary: "A test message got no real answer.",
  why: "It is the one check that makes the agent work, and runs only when asked for. An error, a reply that no client can read, and a task that fails or does not end in time are the agent's fault. A message that is refused, and then taken plain or in the other version, shows a fault of the card. A reply that proves nothing, such as a rate limit, is a warning. Refused credentials and a rejected message give no finding.",
  bad: { when: "The agent answers the message with an internal error.", evidence: replying("other-error") },
  good: { when: "The agent answers with a message or a task.", evidence: replying("result") },
  check({ card, messages, interfaces }, report) {
    if (messages.length === 0)
      report({ severity: "warning", message: "No message was sent, as Cardlens can call none of the interfaces." });
    for (const failure of messages) {
      const { sent, outcome, situation, cause, reason, remedy } = failure;
      const { place } = recipientIn(planOf(card).rows, sent)?.entry ?? {};
      const { checks } = recipientIn(interfaces, sent) ?? {};
      const isFlag = situation === "false-flag";
      const isToldByLiveCheck = checks?.[isFlag ? "streaming" : "reachable"].outcome === "contradicted";
      if (
        !place ||
        outcome === "confirmed" ||
        cause === "request" ||
        blamesSecurityFields(failure) ||
        isToldByLiveCheck
      )
        continue;
      const { alternative } = sent;
      report({
        at: isFlag ? flagOf(card, "streaming") : place,
        severity: outcome === "contradicted" ? "error" : "warning",
        message: `The test message to ${place.label} got no real answer. ${reason}`,
        remedy: situation === "no-agent" && !checks ? { kind: "run-live-check" } : remedy,
        fix: () =>
          isFlag
            ? flipFlag(card, "streaming")
            : alternative && movingFix(card, interfaces, sent.target, alternative.target),
        failure,
        faultKey: fatalFlawOf(sent)?.kind,
      });
    }
  },
};
