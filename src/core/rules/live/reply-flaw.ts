import type { Sent } from "../../agent/evidence.ts";
import { planOf } from "../../agent/live/targets.ts";
import { nameOfCall, recipientIn } from "../../agent/live/test-message.ts";
import { type Flaw, isHarmless, REMEDIES } from "../../agent/message/flaws.ts";
import type { ClientModel } from "../../clients/client.ts";
import { ALL_CLIENTS } from "../../clients/framework-clients.ts";
import { clientsFailingOn, fatalFlawOf } from "../../clients/unreadable-replies.ts";
import { series } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { replying } from "../sample-evidence.ts";

const ONLY_OTHERS = " Only clients that you do not require fail on that.";

export const replyFlaw: Rule<"message"> = {
  id: "reply-flaw",
  needs: "message",
  severity: "warning",
  summary: "The reply to a test message departs from A2A, or stops a client.",
  why: "The reply is held to the schema of its version, and a stream to its order and framing. The finding names the clients that fail. What clients are meant to accept, such as an unknown field, is reported only if one of them fails. A reply that comes before its task has ended is a hint.",
  bad: {
    when: "The task's timestamp has no zone.",
    evidence: replying("result", { flaws: [{ kind: "zoneless-time", detail: "a `timestamp` has no zone" }] }),
  },
  good: { when: "The reply keeps to the spec.", evidence: replying("result") },
  check({ card, messages, required }, report) {
    for (const { sent, situation } of messages) {
      const row = recipientIn(planOf(card).rows, sent);
      if (!row || !sent.answer || situation === "server-error" || situation === "task-unfinished") continue;
      const fatal = fatalFlawOf(sent);
      for (const { flaw, clients } of flawsWorthReporting(sent)) {
        if (flaw.kind === fatal?.kind) continue;
        const named = required
          ? clientsFailingOn(
              sent,
              flaw,
              ALL_CLIENTS.filter(({ id }) => required.includes(id)),
            )
          : clients;
        const consequence = named.length === 0 && clients.length > 0 ? ONLY_OTHERS : consequenceFor(named);
        report({
          at: row.entry.place,
          about: [flaw.kind],
          severity: flaw.kind === "unfinished" ? "hint" : "warning",
          message: `In the reply to a ${nameOfCall(sent)}, ${flaw.detail}.${consequence}`,
          remedy: REMEDIES[flaw.kind],
        });
      }
    }
  },
};

interface Failure {
  flaw: Flaw;
  clients: ClientModel[];
}

/** One cause tends to give a fault in many fields. So a second flaw of a kind is reported only if it stops another client. */
function flawsWorthReporting(sent: Sent): Failure[] {
  const failures = (sent.flaws ?? []).map((flaw) => ({ flaw, clients: clientsFailingOn(sent, flaw) }));
  const reported = new Set<Failure>();
  for (const failure of failures.toSorted((a, b) => b.clients.length - a.clients.length)) {
    const { flaw, clients } = failure;
    const alike = [...reported].filter((earlier) => earlier.flaw.kind === flaw.kind);
    const stopsAnother = clients.some((client) => !alike.some((earlier) => earlier.clients.includes(client)));
    if (stopsAnother || (alike.length === 0 && !isHarmless(flaw))) reported.add(failure);
  }
  return failures.filter((failure) => reported.has(failure));
}

function consequenceFor(clients: ClientModel[]): string {
  const known = clients.filter(({ repliesAreAssumed }) => !repliesAreAssumed).map(({ name }) => name);
  const assumed = clients.filter(({ repliesAreAssumed }) => repliesAreAssumed).map(({ name }) => name);
  return [
    known.length > 0 ? ` ${series(known)} fail${known.length > 1 ? "" : "s"} on that.` : "",
    assumed.length > 0 ? ` ${series(assumed)} ${assumed.length > 1 ? "are" : "is"} untested, and assumed to fail.` : "",
  ].join("");
}
