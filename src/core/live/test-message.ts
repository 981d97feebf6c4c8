import { type Card, flagOf } from "../card/card.ts";
import type { Sent, Target } from "../evidence.ts";
import { quote } from "../words.ts";
import { type Cell, judgeInterface, whyUnknown } from "./judge.ts";
import { keyOf, planOf, type Row } from "./targets.ts";

/** The interface that the message went to, unless an edit has changed it since. */
export const recipientIn = <Found extends Row>(rows: Found[], sent: Sent): Found | undefined =>
  rows.find(({ target }) => target !== undefined && keyOf(target) === keyOf(sent.target));

/** The message goes where a client would send it: to the first interface that can be called. */
export function sendingPlanOf(card: Card): { target: Target; isStream: boolean } | undefined {
  const [target] = planOf(card).targets;
  return target && { target, isStream: flagOf(card, "streaming").value === true };
}

type Verdict = Pick<Cell, "outcome" | "reason">;

export function judgeSent(sent: Sent): Verdict {
  const { call, answer, malformed, streamError, lastPoll } = sent;
  const isAnswered = call.signal === "result";
  if (isAnswered && streamError !== undefined) {
    return { outcome: "contradicted", reason: `The stream broke off with the error ${quote(streamError)}.` };
  }
  // What a failed poll returns is no task, so its shape says nothing.
  if (lastPoll && lastPoll.signal !== "result") {
    const reason = `The task is ${answer?.state}, and asking for it again failed (${lastPoll.summary}).`;
    return { outcome: lastPoll.signal === "task-not-found" ? "contradicted" : "inconclusive", reason };
  }
  if (malformed !== undefined && (isAnswered || (answer && call.signal === "not-a2a"))) {
    return { outcome: "contradicted", reason: `Clients fail on the reply: ${malformed}.` };
  }
  return isAnswered ? judgeAnswer(sent) : judgeRefusal(sent);
}

function judgeAnswer({ answer, isStream, timeout }: Sent): Verdict {
  const state = answer?.state;
  switch (state) {
    case undefined:
    case "completed":
      return {
        outcome: "confirmed",
        reason: isStream ? "The agent answered, and events arrived." : "The agent answered.",
      };
    case "input-required":
      return { outcome: "confirmed", reason: "The agent asks for more input." };
    case "auth-required":
      return { outcome: "confirmed", reason: "The agent asks you to sign in before it goes on." };
    case "submitted":
    case "working":
      return {
        outcome: "inconclusive",
        reason: `The task did not end within ${timeout} s. Its last state is ${state}.`,
      };
    case "failed":
    case "rejected":
    case "canceled": {
      const lastWords = answer?.text.trim().split("\n").at(-1);
      const ending = `${state === "failed" ? state : `was ${state}`}${lastWords ? `: ${quote(lastWords)}` : ""}`;
      return { outcome: "inconclusive", reason: `The agent took the message, but the task ${ending}.` };
    }
  }
}

function judgeRefusal({ target, call, isStream }: Sent): Verdict {
  if (["unsupported", "refused", "other-error", "task-not-found"].includes(call.signal)) {
    return {
      outcome: "contradicted",
      reason: `The agent answered the ${isStream ? "streamed " : ""}message with an error (${call.summary}).`,
    };
  }
  const [outcome, reason] = judgeInterface(target, call);
  return outcome === "contradicted" ? { outcome, reason } : { outcome: "inconclusive", reason: whyUnknown(call) };
}
