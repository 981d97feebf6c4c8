// Lays out one checked card as the JSON report has it.
import { check, type CheckOptions, conclude, type Examination } from "../core/check.ts";
import { type Evidence, withEvidence } from "../inspect/evidence.ts";
import type { Call } from "../inspect/live/call.ts";
import { extendedCardIn } from "../inspect/live/extended-card.ts";
import { judgeLive } from "../inspect/live/judge.ts";
import { judgeSent } from "../inspect/live/test-message.ts";
import { answerQuestions } from "../inspect/questions.ts";
import type { CheckedResult } from "./outcome.ts";

const transcriptOf = (call: Call | undefined): Partial<Call> =>
  call ? { request: call.request, curl: call.curl, reply: call.reply } : {};

export function resultOf(source: string, plain: Examination, evidence: Evidence, options: CheckOptions): CheckedResult {
  const { found, live, sent } = evidence;
  const examination = withEvidence(plain, evidence);
  const rows = live && judgeLive(examination.card!, live);
  const extended = live && extendedCardIn(live.observations);
  return {
    source,
    ...conclude(examination, options).result,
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
    extendedCard: extended ? check(extended, { ignore: options.ignore, origin: examination.card?.origin }) : undefined,
    sent: sent && { ...judgeSent(sent), ...transcriptOf(sent.call) },
    questions: (found ?? live) && answerQuestions(examination, rows),
  };
}
