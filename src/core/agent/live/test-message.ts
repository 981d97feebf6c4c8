import { type Card, flagOf } from "../../card/card.ts";
import { quote } from "../../common/words.ts";
import type { Sent, Signal, Target } from "../evidence.ts";
import { type Flaw, REMEDIES } from "../message/flaws.ts";
import { confirmed, contradicted, inconclusive, judgeCall, type Ruling, SEE_LOG } from "./judge.ts";
import { keyOf, planOf, type Row } from "./targets.ts";

export interface JudgedMessage extends Ruling {
  sent: Sent;
  /** Set when it failed: at this interface alone, in the form of the reply, or in the agent's work for any caller. */
  failedIn?: "interface" | "reply" | "work";
}

/** The interface that the message went to, unless an edit has changed it since. */
export const recipientIn = <Found extends Row>(rows: Found[], sent: Sent): Found | undefined =>
  rows.find(({ target }) => target !== undefined && keyOf(target) === keyOf(sent.target));

/** The message goes where a client would send it: to the first interface that can be called. */
export function sendingPlanOf(card: Card): { target: Target; isStream: boolean } | undefined {
  const [target] = planOf(card).targets;
  return target && { target, isStream: flagOf(card, "streaming").value === true };
}

export const nameOfCall = ({ isStream }: Sent): string => `${isStream ? "streamed" : "plain"} message`;

const ERRORS: Signal[] = ["unsupported", "refused", "other-error", "task-not-found"];
const MORE_TIME = { kind: "allow-more-time" } as const;

/** `fatal` is a flaw of the reply that leaves no client able to read it. */
export function judgeSent(card: Card, sent: Sent, fatal?: Flaw): JudgedMessage {
  const { target, call, answer, isStream, streamError, lastPoll } = sent;
  const ruled = (ruling: Ruling, failedIn: JudgedMessage["failedIn"] = "work"): JudgedMessage => ({
    ...ruling,
    sent,
    ...(ruling.outcome === "contradicted" && { failedIn }),
  });
  if (answer && streamError !== undefined)
    return ruled(contradicted(`The stream broke off with the error ${quote(streamError)}.`, SEE_LOG));
  // What a failed poll returns is no task, so its shape says nothing.
  if (lastPoll && lastPoll.signal !== "result")
    return ruled(contradicted(`The task is ${answer?.state}, and asking for it again failed (${lastPoll.summary}).`));
  if (fatal && (answer ?? call.signal === "result"))
    return ruled(contradicted(`No client can read the reply: ${fatal.detail}.`, REMEDIES[fatal.kind]), "reply");
  if (answer) return ruled(judgeAnswer(sent));

  const erred = `The ${nameOfCall(sent)} got ${call.summary}.`;
  if (isStream && call.signal !== "sign-in" && flagOf(card, "streaming").value !== true)
    return ruled(inconclusive(`${erred} The card offers no streaming.`, { kind: "send-plain" }));
  if (call.failure === "timeout") return ruled(contradicted(call.summary, MORE_TIME));
  if (call.failure === "connection-lost") return ruled(contradicted(call.summary, SEE_LOG), "interface");
  if (ERRORS.includes(call.signal) || (call.signal === "unclear" && call.status !== 429))
    return ruled(contradicted(erred, SEE_LOG));
  if (call.signal === "result") return ruled(contradicted("The reply holds no task and no message."));
  return ruled(judgeCall(card, target, call), "interface");
}

function judgeAnswer(sent: Sent): Ruling {
  const { state, text } = sent.answer!;
  switch (state) {
    case undefined:
    case "completed":
      return confirmed(`The agent answered a ${nameOfCall(sent)}.`);
    case "input-required":
      return confirmed(`The agent took a ${nameOfCall(sent)}, and asks for more input.`);
    case "auth-required":
      return confirmed(`The agent took a ${nameOfCall(sent)}, and asks you to sign in before it goes on.`);
    case "submitted":
    case "working":
      return contradicted(`The task did not end within ${sent.timeout} s. Its last state is ${state}.`, MORE_TIME);
    case "failed":
    case "rejected":
    case "canceled": {
      const lastWords = text.trim().split("\n").at(-1);
      const ending = `${state === "failed" ? state : `was ${state}`}${lastWords ? `: ${quote(lastWords)}` : ""}`;
      return contradicted(`The agent took a ${nameOfCall(sent)}, but the task ${ending}.`, SEE_LOG);
    }
  }
}
