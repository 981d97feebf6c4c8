import { type Card, flagOf } from "../card/card.ts";
import type { Report, RuleInfo } from "../rules/rule.ts";
import { type Cell, judgeInterface, whyUnknown } from "./judge.ts";
import type { Sent } from "../../inspect/live/probe.ts";
import { keyOf, planOf, type Target } from "./targets.ts";

/** The message goes where a client would send it: to the first interface that can be called. */
export function sendingPlanOf(card: Card): { target: Target; isStream: boolean } | undefined {
  const [target] = planOf(card).targets;
  return target && { target, isStream: flagOf(card, "streaming").value === true };
}

export function judgeSent({ target, call, isStream, hasFailed }: Sent): Pick<Cell, "outcome" | "reason"> {
  if (call.signal === "result") {
    if (hasFailed)
      return { outcome: "inconclusive", reason: "The agent took the message, but the task failed or was rejected." };
    return {
      outcome: "confirmed",
      reason: isStream ? "The agent answered, and events arrived." : "The agent answered.",
    };
  }
  if (["unsupported", "refused", "other-error", "task-not-found"].includes(call.signal)) {
    return {
      outcome: "contradicted",
      reason: `The agent answered the ${isStream ? "streamed " : ""}message with an error (${call.summary}).`,
    };
  }
  const [outcome, reason] = judgeInterface(target, call);
  return outcome === "contradicted" ? { outcome, reason } : { outcome: "inconclusive", reason: whyUnknown(call) };
}

export const testMessage: RuleInfo & { check(card: Card, sent: Sent, report: Report): void } = {
  id: "test-message",
  severity: "error",
  summary: "A test message got no real answer.",
  why: "It is the one check that makes the agent work, and runs only when asked for. When the reply proves nothing, as with a time-out or a request to sign in, this is a warning.",
  check(card, sent, report) {
    const { outcome, reason } = judgeSent(sent);
    const row = planOf(card).rows.find(({ target }) => target && keyOf(target) === keyOf(sent.target));
    if (!row || outcome === "confirmed") return;
    report({
      at: row.entry.place,
      severity: outcome === "contradicted" ? "error" : "warning",
      message: `The test message to ${row.entry.place.label} got no real answer. ${reason}`,
    });
  },
};
