// Draws the one conclusion of a run that called the agent. An agent works only if that was shown.
import type { Target } from "../agent/evidence.ts";
import type { Cause, CallVerdict } from "../agent/live/causes.ts";
import { type JudgedRun, unconfirmedClaims } from "../agent/live/judge-run.ts";
import { planOf } from "../agent/live/targets.ts";
import { recipientIn } from "../agent/live/test-message.ts";
import { CAPABILITY_TITLES, type Card } from "../card/card.ts";
import type { ClientPrediction } from "../clients/prediction.ts";
import type { Advice } from "../common/advice.ts";
import { isSameServer } from "../common/hosts.ts";
import { parseUrl } from "../common/urls.ts";
import { plural, series } from "../common/words.ts";
import type { Framework } from "../frameworks/framework.ts";
import type { RuleProblem } from "../rules/rule.ts";
import { signInOf } from "../security/sign-in.ts";
import { remedyOf } from "./remedies.ts";
import type { Conclusion, UnmetRequirement } from "./report.ts";

/** A conclusion whose next step is not worded yet. */
export type DrawnConclusion = Omit<Conclusion, "next"> & { next?: Advice };
type RunAnswer = Omit<DrawnConclusion, "isCardValid">;

interface Findings {
  errors: RuleProblem[];
  clients: ClientPrediction[];
  frameworkClients: ClientPrediction[];
  /** No client could use the agent, even with a transport for its binding. */
  servesNobody: boolean;
  /** The ids of the clients that must be shown to work. */
  required?: readonly string[];
  unmet: UnmetRequirement[];
  framework?: Framework;
  /** Why the key set that the card names gave no key for its signature. */
  keySetFailure?: string;
}

export function conclude(card: Card, run: JudgedRun, findings: Findings): DrawnConclusion {
  const { errors, framework } = findings;
  const answer = failureAmong(errors, card, framework) ?? withClients(proofIn(card, run), findings);
  return { ...answer, isCardValid: !errors.some(isCardsFault) };
}

export const isCardsFault = ({ failure }: RuleProblem): boolean => (failure?.cause ?? "card") === "card";

/** The reader can mend a card at once, and a network that is down hides what the agent would do. */
const CAUSES_IN_TURN: Cause[] = ["card", "network", "agent"];

function failureAmong(errors: RuleProblem[], card: Card, framework?: Framework): RunAnswer | undefined {
  const [problem] = CAUSES_IN_TURN.flatMap((cause) => errors.filter(({ failure }) => failure?.cause === cause));
  if (!problem) return undefined;
  const { cause, reason, remedy } = problem.failure!;
  const title = problem.fix?.()?.title;
  // `fix --live` sends no message, and leaves a change of sign-in to the author.
  const kind = problem.rule.needs === "live" ? "apply-live-fix" : "apply-fix";
  const next: Advice = title ? { kind, title } : (remedyOf(problem, card, framework, false).remedy ?? remedy);
  return { outcome: "fails", cause, reason, caveats: [], next };
}

function withClients(answer: RunAnswer, findings: Findings): RunAnswer {
  const { clients, frameworkClients, servesNobody, required = [], unmet, keySetFailure } = findings;
  if (answer.outcome !== "works") return answer;
  const named = [...clients, ...frameworkClients].filter(({ client }) => required.includes(client));
  if (servesNobody) {
    const reason = "The agent answers, but no official client can use it.";
    const isByReply = clients.some(({ proof }) => proof === "shown");
    return {
      outcome: "fails",
      cause: isByReply ? "agent" : "card",
      reason,
      caveats: [],
      next: cheapestRemedyOf(named) ?? cheapestRemedyOf(clients),
    };
  }
  const namesOf = (some: ClientPrediction[]): string => series(some.map(({ name }) => name));
  const unproven = namesOf(named.filter(({ usable, proof, metSignIn }) => usable && proof !== "shown" && !metSignIn));
  if (unproven) return untried({ reason: `No call like that of ${unproven}, which you require, was answered.` });
  if (keySetFailure)
    return untried({ reason: `The agent answers, but its card's signature could not be checked. ${keySetFailure}` });
  // Skip clients that chose no interface, and those that fail the run, which the verdict names.
  const isUnserved = ({ client, usable, interface: chosen }: ClientPrediction): boolean =>
    chosen !== undefined && !usable && !unmet.some((each) => each.client === client);
  const unserved = namesOf((named.length > 0 ? named : clients).filter(isUnserved));
  return unserved ? { ...answer, caveats: [...answer.caveats, `No answer for ${unserved}.`] } : answer;
}

/** A change to the card or to how it is served costs less than a new protocol version. Then, the more clients the better. */
function cheapestRemedyOf(clients: ClientPrediction[]): string | undefined {
  const reasons = clients.flatMap((client) => client.reasons.slice(0, 1)).filter(({ remedy }) => remedy);
  const gainOf = ({ id, needsVersion }: (typeof reasons)[number]): number =>
    reasons.filter((reason) => reason.id === id).length + (needsVersion ? 0 : clients.length);
  return reasons.toSorted((a, b) => gainOf(b) - gainOf(a))[0]?.remedy;
}

function untried({ cause, reason, remedy }: Pick<CallVerdict, "cause" | "reason" | "remedy">): RunAnswer {
  // Any other cause has an error, unless the settings have switched that off.
  return { outcome: "untried", cause: cause === "request" ? cause : undefined, reason, caveats: [], next: remedy };
}

const NOTHING_TO_CALL = {
  reason: "The card has no interface that Cardlens can call.",
  remedy: "That takes a JSONRPC, HTTP+JSON or GRPC interface with a full address.",
};

/** A card that is under test may still name the published agent, which would then answer in its place. */
function otherServerOf(cardUrl: URL, targets: Target[]): string | undefined {
  const addresses = targets.flatMap(({ url, binding }) => (binding !== "GRPC" && parseUrl(url)) || []);
  return addresses.some((address) => isSameServer(address, cardUrl)) ? undefined : addresses[0]?.host;
}

function proofIn(card: Card, { interfaces, messages }: JudgedRun): RunAnswer {
  const plan = planOf(card);
  if (plan.targets.length === 0) return untried(NOTHING_TO_CALL);
  const unanswered = messages?.find(({ outcome }) => outcome !== "confirmed");
  if (unanswered) return untried(unanswered);
  if (messages?.some(({ sent }) => !recipientIn(plan.rows, sent)))
    return untried({ reason: "The interface has changed since the test message.", remedy: "Send it again." });

  const probes = (interfaces ?? []).map(({ checks }) => checks.reachable);
  const proof = probes.find(({ outcome }) => outcome === "confirmed");
  const signIn = probes.find(({ situation }) => situation === "sign-in-needed");
  if (interfaces && !proof && !signIn) return untried(probes.find(({ call }) => call) ?? probes[0]!);

  const unproven = probes.filter(
    ({ outcome, situation }) => outcome !== "confirmed" && (proof ?? situation !== "sign-in-needed"),
  );
  const untested = unproven.length + (interfaces ? plan.skipped : 0);
  const unconfirmed = [
    ...(untested > 0 ? [plural(untested, "interface")] : []),
    ...unconfirmedClaims(card, interfaces ?? []).map(({ flag }) => CAPABILITY_TITLES[flag]),
  ];
  const caveats = unconfirmed.length > 0 ? [`Not confirmed: ${series(unconfirmed)}.`] : [];
  // A fault of the user's request has no finding, so it is told here.
  const refused = unproven.find(({ cause, situation }) => cause === "request" && situation !== "sign-in-needed");
  if (refused) caveats.push(refused.reason);
  if (signInOf(card).ofCard.isOpen && messages?.some(({ sent }) => sent.call.wasSignedIn))
    caveats.push("The message went with your credentials, so it does not show that callers without any get an answer.");
  const elsewhere = card.origin && otherServerOf(new URL(card.origin.url), plan.targets);
  if (elsewhere) caveats.push(`The calls went to ${elsewhere}, which the card names, and not to the card's own host.`);
  const next = refused?.remedy;
  if (messages) return { outcome: "works", reason: messages.map(({ reason }) => reason).join(" "), caveats, next };
  if (proof) return { outcome: "works", reason: proof.reason, caveats, next };
  const reason = "The agent asks for the sign-in that its card announces.";
  return { outcome: "works", reason, caveats: ["Nothing behind that was tried.", ...caveats], next: signIn!.remedy };
}
