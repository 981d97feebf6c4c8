// Adds what was learnt outside a card's text to its examination. The page and the command share this.
import type { Examination } from "../core/check.ts";
import { problemsOf } from "../core/rules/rule.ts";
import { SIGNATURE_RULES, type Verification } from "../core/signatures/rules.ts";
import { DELIVERY_RULES } from "./delivery/rules.ts";
import type { Found } from "./discover.ts";
import { judgeLive, type LiveEvidence } from "../core/live/judge.ts";
import type { Sent } from "./live/probe.ts";
import { LIVE_RULES } from "./live/rules.ts";
import { keyOf } from "../core/live/targets.ts";
import { testMessage } from "../core/live/test-message.ts";

export interface Evidence {
  /** Where the card was fetched from. */
  found?: Found;
  /** The fetch before that one, from the same address. */
  previous?: Found;
  live?: LiveEvidence;
  sent?: Sent;
  verification?: Verification;
}

export function withEvidence(
  examination: Examination,
  { found, previous, live, sent, verification }: Evidence,
): Examination {
  const { card } = examination;
  if (!card) return examination;
  const rows = live ? judgeLive(card, live) : [];
  const isKnownDead = rows.some(
    ({ target, cells }) =>
      sent && target && keyOf(target) === keyOf(sent.target) && cells[0]!.outcome === "contradicted",
  );
  const learnt = [
    verification
      ? SIGNATURE_RULES.flatMap((rule) => problemsOf(rule, (report) => rule.check(card, verification, report)))
      : [],
    found
      ? DELIVERY_RULES.flatMap((rule) => problemsOf(rule, (report) => rule.check({ card, found, previous }, report)))
      : [],
    live ? LIVE_RULES.flatMap((rule) => problemsOf(rule, (report) => rule.check({ card, live, rows }, report))) : [],
    sent && !isKnownDead ? problemsOf(testMessage, (report) => testMessage.check(card, sent, report)) : [],
  ];
  // First, so that they stay listed when a card has more findings than the limit.
  return { ...examination, problems: [...learnt.flat(), ...examination.problems] };
}
