// The live check and the test message, as a report lists them.
import type { SpecVersion } from "../../../../schemas/versions.ts";
import { inWords, type Wording } from "../../common/advice.ts";
import type { Call, Probe, Target } from "../evidence.ts";
import type { Answer } from "../message/answer.ts";
import type { CallVerdict } from "./causes.ts";
import type { JudgedInterface } from "./judge-run.ts";
import type { JudgedMessage } from "./test-message.ts";

/** What a call showed, with the request and the reply. */
export interface CallResult extends Pick<CallVerdict, "outcome" | "cause" | "reason"> {
  remedy?: string;
  request?: string;
  curl?: string;
  reply?: string;
}

const transcriptOf = (call: Call | undefined): Partial<CallResult> =>
  call ? { request: call.request, curl: call.curl, reply: call.reply } : {};

export function liveResultsOf(interfaces: JudgedInterface[], wording?: Wording): LiveResult[] {
  return interfaces.flatMap(({ index, entry, target, checks, observation }) =>
    Object.entries(checks).map(([check, { outcome, cause, reason, remedy, call }]) => ({
      interface: index,
      pointer: entry.place.pointer,
      binding: target?.binding,
      version: target?.version,
      url: target?.url,
      check: check as Probe,
      outcome,
      cause,
      reason,
      remedy: inWords(remedy, wording),
      ...transcriptOf(call),
      ...(check === "reachable" && observation?.search && { tried: observation.search.tried }),
    })),
  );
}

export function sentResultOf({ sent, outcome, cause, reason }: JudgedMessage): SentResult {
  const { call, answer, lastPoll, isStream } = sent;
  return {
    outcome,
    cause,
    reason,
    sentAs: isStream ? "stream" : "plain",
    ...transcriptOf(call),
    ...answer,
    ...(lastPoll && { lastPoll: transcriptOf(lastPoll) }),
  };
}

/** The test message, with as much of an answer as came. */
export interface SentResult extends CallResult, Partial<Answer> {
  sentAs: "stream" | "plain";
  /** The last time that the task was asked for, if it had to be polled. */
  lastPoll?: Pick<CallResult, "request" | "curl" | "reply">;
}

export interface LiveResult extends CallResult {
  /** The position in `supportedInterfaces`. In 0.3, `url` is 0 and the additional interfaces follow. */
  interface: number;
  pointer: string;
  binding?: string;
  version?: SpecVersion;
  url?: string;
  check: Probe;
  /** Where else the agent was looked for, when this interface failed. */
  tried?: Target[];
}
