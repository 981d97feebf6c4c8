import { type Card, flagOf } from "../card/card.ts";
import type { Sent, Target } from "../evidence.ts";
import { type Cell, judgeInterface, whyUnknown } from "./judge.ts";
import { planOf } from "./targets.ts";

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
