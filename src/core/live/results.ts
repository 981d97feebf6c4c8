// The live check and the test message, as a report lists them.
import type { Call, Sent } from "../evidence.ts";
import type { CallResult, LiveResult, SentResult } from "../report.ts";
import type { JudgedRow } from "./judge.ts";
import { judgeSent } from "./test-message.ts";

const transcriptOf = (call: Call | undefined): Partial<CallResult> =>
  call ? { request: call.request, curl: call.curl, reply: call.reply } : {};

export function liveResultsOf(rows: JudgedRow[]): LiveResult[] {
  return rows.flatMap(({ index, entry, target, cells }) =>
    cells.map(({ call, ...cell }) => ({
      interface: index,
      pointer: entry.place.pointer,
      binding: target?.binding,
      version: target?.version,
      url: target?.url,
      ...cell,
      ...transcriptOf(call),
    })),
  );
}

export function sentResultOf(sent: Sent): SentResult {
  const { call, answer, lastPoll } = sent;
  return {
    ...judgeSent(sent),
    ...transcriptOf(call),
    ...answer,
    ...(lastPoll && { lastPoll: transcriptOf(lastPoll) }),
  };
}
