// Where the test message goes, and what its reply shows.
import { type Card, flagOf } from "../../card/card.ts";
import { quoteAtLength } from "../../common/words.ts";
import type { Sent, Signal, Target } from "../evidence.ts";
import { isUnseenByCallers } from "../message/answer.ts";
import { type Flaw, REMEDIES } from "../message/flaws.ts";
import { type CallVerdict, confirmed, observed } from "./causes.ts";
import { judgeCall, judgeStatus } from "./judge-call.ts";
import { judgeSignIn } from "./judge-sign-in.ts";
import { keyOf, planOf, protocolOf, type Row, versionOf } from "./targets.ts";

export interface JudgedMessage extends CallVerdict {
  sent: Sent;
}

/** The interface that the message went to, unless an edit has changed it since. */
export const recipientIn = <Found extends Row>(rows: Found[], sent: Sent): Found | undefined =>
  rows.find(({ target }) => target !== undefined && keyOf(target) === keyOf(sent.target));

export const offersStreaming = (card: Card): boolean => flagOf(card, "streaming").value === true;

/** The message goes where a client would send it: to the first interface that can be called. */
export function sendingPlanOf(card: Card): { target: Target; isStream: boolean; offersStreaming: boolean } | undefined {
  const [target] = planOf(card).targets;
  return target && { target, isStream: offersStreaming(card), offersStreaming: offersStreaming(card) };
}

export const nameOfCall = ({ isStream }: Sent): string => `${isStream ? "streamed" : "plain"} message`;

/** `fatal` is a flaw of the reply that leaves no client able to read it. */
export function judgeMessage(card: Card, sent: Sent, fatal?: Flaw): JudgedMessage {
  const verdict = judgeSignIn(card, sent.call, sent.anonymousCall) ?? judgeReply(sent, fatal) ?? judgeError(card, sent);
  return { ...verdict, sent };
}

/** Undefined when the agent did not take the message. */
function judgeReply(sent: Sent, fatal?: Flaw): CallVerdict | undefined {
  const { call, answer, streamError, lastPoll } = sent;
  if (answer && streamError !== undefined)
    return observed("server-error", `The stream broke off with the error ${quoteAtLength(streamError)}.`);
  // What a failed poll returns is no task, so its shape says nothing.
  if (lastPoll && lastPoll.signal !== "result") {
    const reason = `The task is ${answer?.state}, and asking for it again failed (${lastPoll.summary}).`;
    const situation = lastPoll.signal === "sign-in" ? "credentials-refused" : judgeStatus(lastPoll)?.situation;
    return observed(situation ?? "server-error", reason);
  }
  if (!answer && call.signal !== "result") return undefined;
  if (fatal)
    return observed("unreadable-reply", `No client can read the reply: ${fatal.detail}.`, REMEDIES[fatal.kind]);
  return answer ? judgeTask(sent) : observed("unreadable-reply", "The reply holds no task and no message.");
}

function judgeTask(sent: Sent): CallVerdict {
  const { state, text } = sent.answer!;
  const took = `The agent took a ${nameOfCall(sent)}`;
  const lastWords = text.trim().split("\n").at(-1);
  const saying = lastWords ? `: ${quoteAtLength(lastWords)}` : "";
  switch (state) {
    case undefined:
    case "completed":
      return isUnseenByCallers(sent.answerIn)
        ? confirmed(`${took}, but left no answer where callers look.`)
        : confirmed(`The agent answered a ${nameOfCall(sent)}.`);
    case "input-required":
      return confirmed(`${took}, and asks for more input.`);
    case "auth-required":
      return confirmed(`${took}, and asks you to sign in before it goes on.`);
    case "submitted":
    case "working":
      return observed("task-unfinished", `The task did not end within ${sent.timeout} s. Its last state is ${state}.`);
    case "rejected":
      return observed("message-rejected", `${took}, and rejected it${saying}.`);
    case "failed":
      return observed("task-failed", `${took}, but the task failed${saying}.`);
    case "canceled":
      return observed("task-failed", `${took}, but the task was canceled${saying}.`);
  }
}

const REFUSALS: Signal[] = ["no-such-method", "unsupported", "not-implemented"];
const ERRORS: Signal[] = ["other-error", "task-not-found", "push-not-supported", "card-not-configured", "unclear"];

function judgeError(card: Card, sent: Sent): CallVerdict {
  const { target, call, isStream, continuesTask, alternative } = sent;
  const { signal, summary, failure } = call;
  const got = `The ${nameOfCall(sent)} got ${summary}.`;
  const byStatus = judgeStatus(call);
  if (byStatus) return byStatus;
  if (isStream && !offersStreaming(card) && !failure)
    return observed("streaming-not-offered", `${got} The card offers no streaming.`);
  if (alternative)
    return versionOf(alternative.target) === versionOf(target)
      ? observed("false-flag", `${got} The agent took the same message as a plain one.`)
      : observed("answers-elsewhere", `${got} The agent took the same message in ${protocolOf(alternative.target)}.`);
  if (continuesTask && (signal === "task-not-found" || signal === "unsupported" || call.refusesInput))
    return observed("stale-task", `The task takes no reply any more (${summary}).`);
  if (call.refusesInput) return observed("message-rejected", got);
  if (failure === "timeout") return observed("task-unfinished", summary);
  if (failure === "connection-lost") return observed("server-error", summary);
  if (REFUSALS.includes(signal)) return observed("takes-no-messages", got);
  return ERRORS.includes(signal) ? observed("server-error", got) : judgeCall(card, target, call);
}
