import { planOf } from "../../agent/live/targets.ts";
import { recipientIn } from "../../agent/live/test-message.ts";
import { fatalFlawOf } from "../../clients/unreadable-replies.ts";
import type { Rule } from "../rule.ts";
import { replying } from "../sample-evidence.ts";

export const testMessage: Rule<"message"> = {
  id: "test-message",
  needs: "message",
  severity: "error",
  summary: "A test message got no real answer.",
  why: "It is the one check that makes the agent work, and runs only when asked for. An error, a reply that no client can read, and a task that fails or does not end in time are errors. A reply that proves nothing, such as a request to sign in, is a warning.",
  bad: { when: "The agent answers the message with an internal error.", evidence: replying("other-error") },
  good: { when: "The agent answers with a message or a task.", evidence: replying("result") },
  check({ card, messages, rows }, report) {
    if (messages.length === 0)
      report({ severity: "warning", message: "No message was sent, as Cardlens can call none of the interfaces." });
    for (const { sent, outcome, reason, remedy } of messages) {
      const row = recipientIn(planOf(card).rows, sent);
      // The live check has then reported the same fault.
      const isKnownDead = recipientIn(rows, sent)?.cells[0]!.outcome === "contradicted";
      if (!row || outcome === "confirmed" || isKnownDead) continue;
      report({
        at: row.entry.place,
        severity: outcome === "contradicted" ? "error" : "warning",
        message: `The test message to ${row.entry.place.label} got no real answer. ${reason}`,
        remedy,
        shortReason: reason,
        faultKey: fatalFlawOf(sent)?.kind,
      });
    }
  },
};
