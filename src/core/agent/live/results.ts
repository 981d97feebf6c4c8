// The live check and the test message, as a report lists them.
import type { SpecVersion } from "../../../../schemas/versions.ts";
import { inWords, type Wording } from "../../common/advice.ts";
import type { Call, Probe, Target } from "../evidence.ts";
import type { Answer } from "../message/answer.ts";
import type { CallResult } from "./judge.ts";
import type { JudgedMessage } from "./test-message.ts";
import type { JudgedRow } from "./weigh.ts";

const transcriptOf = (call: Call | undefined): Partial<CallResult> =>
  call ? { request: call.request, curl: call.curl, reply: call.reply } : {};

export function liveResultsOf(rows: JudgedRow[], wording?: Wording): LiveResult[] {
  return rows.flatMap(({ index, entry, target, cells, observation }) =>
    cells.map(({ call, ...cell }) => ({
      interface: index,
      pointer: entry.place.pointer,
      binding: target?.binding,
      version: target?.version,
      url: target?.url,
      ...cell,
      remedy: inWords(cell.remedy, wording),
      ...transcriptOf(call),
      ...(cell.check === "reachable" && observation?.search && { tried: observation.search.tried }),
    })),
  );
}

export function sentResultOf({ sent, outcome, reason }: JudgedMessage): SentResult {
  const { call, answer, lastPoll, isStream } = sent;
  return {
    outcome,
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
