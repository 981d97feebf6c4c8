import { keyOf, planOf, type Row } from "../../live/targets.ts";
import { judgeSent } from "../../live/test-message.ts";
import type { Rule } from "../rule.ts";
import { replying } from "../sample-evidence.ts";

export const testMessage: Rule<"message"> = {
  id: "test-message",
  needs: "message",
  severity: "error",
  summary: "A test message got no real answer.",
  why: "It is the one check that makes the agent work, and runs only when asked for. When the reply proves nothing, as with a time-out or a request to sign in, this is a warning.",
  bad: { when: "The agent answers the message with an internal error.", evidence: replying("other-error") },
  good: { when: "The agent answers with a message or a task.", evidence: replying("result") },
  check({ card, sent, rows }, report) {
    const { outcome, reason } = judgeSent(sent);
    const isRecipient = ({ target }: Row): boolean => target !== undefined && keyOf(target) === keyOf(sent.target);
    const row = planOf(card).rows.find(isRecipient);
    // The live check has then reported the same fault.
    const isKnownDead = rows.find(isRecipient)?.cells[0]!.outcome === "contradicted";
    if (!row || outcome === "confirmed" || isKnownDead) return;
    report({
      at: row.entry.place,
      severity: outcome === "contradicted" ? "error" : "warning",
      message: `The test message to ${row.entry.place.label} got no real answer. ${reason}`,
    });
  },
};
