import { planOf } from "../../agent/live/targets.ts";
import { nameOfCall, recipientIn } from "../../agent/live/test-message.ts";
import type { AnswerLocation } from "../../agent/message/answer.ts";
import { fatalFlawOf } from "../../clients/unreadable-replies.ts";
import type { Rule } from "../rule.ts";
import { replying } from "../sample-evidence.ts";

const MISPLACED: Partial<Record<AnswerLocation, string>> = {
  nowhere: "is empty: no artifact or message from the agent has any content, so callers get nothing",
  history:
    "has the agent's words only in the task's `history`, so callers that read the artifacts or the final status get nothing",
  progress:
    "has the agent's words only in status messages from before the task ended, so callers that read the artifacts or the final status get nothing",
  "final-status": "has the answer only in the final status message, so callers that read artifacts get nothing",
};

export const answerLocation: Rule<"message"> = {
  id: "answer-location",
  needs: "message",
  severity: "warning",
  section: "3.7",
  summary: "The reply to a test message holds no answer where callers look for one.",
  why: "Callers read a completed task's artifacts, or a message that comes in place of a task. They treat status messages as progress, and may not ask for the history. An answer in the final status message is a hint, since many callers read that too.",
  bad: {
    when: "The task completes with no artifact and no message.",
    evidence: replying("result", { answer: { state: "completed", text: "", artifacts: [] }, answerIn: "nowhere" }),
  },
  good: { when: "The agent answers with a message.", evidence: replying("result", { answerIn: "message" }) },
  check({ card, messages }, report) {
    for (const { sent } of messages) {
      const { answerIn } = sent;
      const row = recipientIn(planOf(card).rows, sent);
      // Where no client can read the reply, `test-message` has reported the cause.
      if (!row || !answerIn || !MISPLACED[answerIn] || fatalFlawOf(sent)) continue;
      report({
        at: row.entry.place,
        about: [answerIn],
        severity: answerIn === "final-status" ? "hint" : "warning",
        message: `The reply to a ${nameOfCall(sent)} ${MISPLACED[answerIn]}.`,
        remedy: "Put the answer in an artifact before the task completes, or reply with a message in place of a task.",
      });
    }
  },
};
