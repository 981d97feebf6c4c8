// Lays out one checked card as the JSON report has it.
import { type CheckOptions, conclude, type Examination, examine } from "../core/check.ts";
import { reportOf } from "../core/report.ts";
import { type Evidence, withEvidence } from "../inspect/evidence.ts";
import type { Call } from "../inspect/live/call.ts";
import { extendedCardIn } from "../core/live/extended-card.ts";
import { judgeLive } from "../core/live/judge.ts";
import { judgeSent } from "../core/live/test-message.ts";
import { answerQuestions } from "../core/questions.ts";
import type { CheckedResult } from "./outcome.ts";

const transcriptOf = (call: Call | undefined): Partial<Call> =>
  call ? { request: call.request, curl: call.curl, reply: call.reply } : {};

export function resultOf(source: string, plain: Examination, evidence: Evidence, options: CheckOptions): CheckedResult {
  const { found, live, sent, verification } = evidence;
  const examination = withEvidence(plain, evidence);
  const rows = live && judgeLive(examination.card!, live);
  const extended = live && extendedCardIn(live.observations);
  return {
    source,
    ...reportOf(conclude(examination, options), verification?.verdicts),
    fetched: found && { url: found.url, trail: found.trail, lookups: found.lookups },
    live: rows?.flatMap(({ index, target, cells }) =>
      cells.map(({ call, ...cell }) => ({
        interface: index,
        binding: target?.binding,
        url: target?.url,
        ...cell,
        ...transcriptOf(call),
      })),
    ),
    extendedCard: extended
      ? conclude(examine(extended, { origin: examination.card!.origin }), options).result
      : undefined,
    sent: sent && { ...judgeSent(sent), ...transcriptOf(sent.call) },
    questions: (found ?? live) && answerQuestions(examination, rows),
  };
}
