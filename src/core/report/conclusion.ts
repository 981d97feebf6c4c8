// Draws the one conclusion of a run that called the agent. An agent works only if that was shown.
import { recipientIn } from "../agent/live/test-message.ts";
import { planOf } from "../agent/live/targets.ts";
import { awaitsSignIn, unconfirmedClaims, type Weighing } from "../agent/live/weigh.ts";
import { CAPABILITY_TITLES, type Card } from "../card/card.ts";
import { plural, series } from "../common/words.ts";
import type { RuleProblem } from "../rules/rule.ts";
import type { ClientPrediction } from "../clients/prediction.ts";
import type { Advice } from "../common/advice.ts";
import type { Framework } from "../frameworks/framework.ts";
import { remedyOf } from "./remedies.ts";
import type { Conclusion } from "./report.ts";

/** A conclusion whose next step is not worded yet. */
export type DrawnConclusion = Omit<Conclusion, "next"> & { next?: Advice };

/** With `servesNobody`, no client could use the agent, even with a transport for its binding. */
export function conclude(
  card: Card,
  weighing: Weighing,
  errors: RuleProblem[],
  clients: ClientPrediction[],
  { servesNobody, framework }: { servesNobody: boolean; framework?: Framework },
): DrawnConclusion {
  const failure = errors.find(({ shortReason }) => shortReason !== undefined);
  if (failure) {
    const fix = failure.fix?.();
    const next: Advice = fix
      ? { kind: "apply-live-fix", title: fix.title }
      : remedyOf(failure, framework, false).remedy;
    return { outcome: "fails", reason: failure.shortReason!, caveats: [], next };
  }
  const conclusion = proofIn(card, weighing);
  if (conclusion.outcome !== "works") return conclusion;
  if (!servesNobody) {
    // Skip clients that chose no interface.
    const losers = clients.filter((client) => client.interface && !client.usable).map(({ name }) => name);
    if (losers.length > 0) conclusion.caveats.push(`No answer for ${series(losers)}.`);
    return conclusion;
  }
  const next = (clients.find((client) => client.interface) ?? clients[0]!).reasons[0]!.remedy;
  return { outcome: "fails", reason: "It answers, but no official client can use it.", caveats: [], next };
}

const untried = ({ reason, remedy }: { reason: string; remedy?: Advice }): DrawnConclusion => ({
  outcome: "untried",
  reason,
  caveats: [],
  next: remedy,
});

const NOTHING_TO_CALL = {
  reason: "The card has no interface that Cardlens can call.",
  remedy: "That takes a JSONRPC, HTTP+JSON or GRPC interface with a full address.",
};

function proofIn(card: Card, { rows, messages }: Weighing): DrawnConclusion {
  const plan = planOf(card);
  if (plan.targets.length === 0) return untried(NOTHING_TO_CALL);
  const unanswered = messages?.find(({ outcome }) => outcome !== "confirmed");
  if (unanswered) return untried(unanswered);
  if (messages?.some(({ sent }) => !recipientIn(plan.rows, sent)))
    return untried({ reason: "The interface has changed since the test message.", remedy: "Send it again." });

  const cells = (rows ?? []).map((row) => row.cells[0]!);
  const proof = cells.find(({ outcome }) => outcome === "confirmed");
  const gate = cells.find(awaitsSignIn);
  if (rows && !proof && !gate) return untried(cells.find(({ call }) => call) ?? cells[0]!);

  const untested =
    cells.filter((cell) => cell.outcome !== "confirmed" && (proof ?? !awaitsSignIn(cell))).length +
    (rows ? plan.skipped : 0);
  const unconfirmed = [
    ...(untested > 0 ? [plural(untested, "interface")] : []),
    ...unconfirmedClaims(card, rows ?? []).map(({ flag }) => CAPABILITY_TITLES[flag]),
  ];
  const caveats = unconfirmed.length > 0 ? [`Not confirmed: ${series(unconfirmed)}.`] : [];
  if (messages) return { outcome: "works", reason: messages.map(({ reason }) => reason).join(" "), caveats };
  if (proof) return { outcome: "works", reason: proof.reason, caveats };
  caveats.unshift("Nothing behind that was tried.");
  return { outcome: "works", reason: "It asks for the sign-in that its card announces.", caveats, next: gate!.remedy };
}
