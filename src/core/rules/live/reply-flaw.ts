import { planOf } from "../../agent/live/targets.ts";
import { nameOfCall, recipientIn } from "../../agent/live/test-message.ts";
import { REMEDIES } from "../../agent/message/flaws.ts";
import { clientsFailingOn, fatalFlawOf } from "../../clients/unreadable-replies.ts";
import { series } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { replying } from "../sample-evidence.ts";

export const replyFlaw: Rule<"message"> = {
  id: "reply-flaw",
  needs: "message",
  severity: "warning",
  summary: "The reply to a test message departs from A2A.",
  why: "The finding names the clients that fail on it. A reply that comes before its task has ended is a hint.",
  bad: {
    when: "The task's timestamp has no zone.",
    evidence: replying("result", { flaws: [{ kind: "zoneless-time", detail: "a `timestamp` has no zone" }] }),
  },
  good: { when: "The reply keeps to the spec.", evidence: replying("result") },
  check({ card, messages }, report) {
    for (const { sent, failedIn } of messages) {
      const row = recipientIn(planOf(card).rows, sent);
      if (!row || !sent.answer || failedIn === "work") continue;
      const fatal = fatalFlawOf(sent);
      for (const flaw of sent.flaws ?? []) {
        if (flaw === fatal) continue;
        const names = clientsFailingOn(sent, flaw).map(({ name }) => name);
        const victims = names.length > 0 ? ` ${series(names)} fail${names.length > 1 ? "" : "s"} on that.` : "";
        report({
          at: row.entry.place,
          about: [flaw.kind],
          severity: flaw.kind === "unfinished" ? "hint" : "warning",
          message: `In the reply to a ${nameOfCall(sent)}, ${flaw.detail}.${victims}`,
          remedy: REMEDIES[flaw.kind],
        });
      }
    }
  },
};
