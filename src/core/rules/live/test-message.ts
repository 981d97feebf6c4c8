import { planOf } from "../../live/targets.ts";
import { judgeSent, recipientIn } from "../../live/test-message.ts";
import type { Rule } from "../rule.ts";
import { replying } from "../sample-evidence.ts";

export const testMessage: Rule<"message"> = {
  id: "test-message",
  needs: "message",
  severity: "error",
  summary: "A test message got no real answer.",
  why: "It is the one check that makes the agent work, and runs only when asked for. An error in reply, or a reply that clients fail on, is an error. A task that fails or does not end in time is a warning, as is a reply that proves nothing, such as a request to sign in.",
  bad: { when: "The agent answers the message with an internal error.", evidence: replying("other-error") },
  good: { when: "The agent answers with a message or a task.", evidence: replying("result") },
  check({ card, sent, rows }, report) {
    const { outcome, reason } = judgeSent(sent);
    const row = recipientIn(planOf(card).rows, sent);
    // The live check has then reported the same fault.
    const isKnownDead = recipientIn(rows, sent)?.cells[0]!.outcome === "contradicted";
    if (!row || outcome === "confirmed" || isKnownDead) return;
    report({
      at: row.entry.place,
      severity: outcome === "contradicted" ? "error" : "warning",
      message: `The test message to ${row.entry.place.label} got no real answer. ${reason}`,
    });
  },
};
