// Judges all the calls of a run together, against a card. It is pure, so an edit to a flag is judged at once.
import { CAPABILITY_FLAGS, type CapabilityFlag, type Card, flagOf } from "../../card/card.ts";
import { parseUrl } from "../../common/urls.ts";
import { quote } from "../../common/words.ts";
import type { Call, LiveEvidence, Observation, Probe, Sent, Signal, Target } from "../evidence.ts";
import { type CallVerdict, confirmed, observed } from "./causes.ts";
import { judgeCall } from "./judge-call.ts";
import { judgeFlag } from "./judge-flag.ts";
import { demandIn, blamesSecurityFields } from "./judge-sign-in.ts";
import { keyOf, planOf, protocolOf, type Row } from "./targets.ts";
import { type JudgedMessage, offersStreaming } from "./test-message.ts";

/** One of the four checks of an interface. It has no call if it was not made. */
export type JudgedCheck = CallVerdict & { call?: Call; anonymousCall?: Call };

export type JudgedInterface = Row & { checks: Record<Probe, JudgedCheck>; observation?: Observation };

/** The read-only call to an address in one binding and version, whether or not the card lists it so. */
export interface JudgedProbe extends CallVerdict {
  target: Target;
  call: Call;
  anonymousCall?: Call;
}

export interface JudgedRun {
  /** The card's interfaces. Absent without a live check. */
  interfaces?: JudgedInterface[];
  probes: JudgedProbe[];
  /** Absent when no message was asked for, and empty when none could be sent. */
  messages?: JudgedMessage[];
}

export function judgeRun(card: Card, live: LiveEvidence | undefined, messages: JudgedMessage[] | undefined): JudgedRun {
  const { observations = [], offer = [] } = live ?? {};
  const { rows, targets } = planOf(card);
  const messagesTo = (target: Target): JudgedMessage[] =>
    (messages ?? []).filter(({ sent }) => keyOf(sent.target) === keyOf(target));
  const isAnyUp = observations.some(({ calls }) => calls.reachable.signal === "task-not-found");

  const probes = observations.map((observation): JudgedProbe => {
    const { target, calls, anonymousCall, search } = observation;
    const tookMessage = messagesTo(target).some(({ sent }) => sent.answer);
    const isFoundListed = targets.some((listed) => search?.found && keyOf(listed) === keyOf(search.found));
    const verdict = judgeInterface(card, observation, { tookMessage, isAnyUp, isFoundListed });
    return { ...verdict, target, call: calls.reachable, anonymousCall };
  });
  const inOtherVersions = observations.flatMap(({ otherVersion: other, otherAgent, anonymousCall }) =>
    other && !otherAgent ? { ...judgeCall(card, other.target, other.call, anonymousCall), ...other } : [],
  );

  function judged(row: Row): JudgedInterface {
    const { target, obstacle = "The interface has changed since the live check." } = row;
    const index = observations.findIndex((each) => target && keyOf(each.target) === keyOf(target));
    const observation = observations[index];
    const checkOf = (flag: CapabilityFlag): JudgedCheck => {
      if (!observation) return observed("unclear", obstacle);
      const call = observation.calls[flag];
      const byMessage = flag === "streaming" && offersStreaming(card) && streamingShownBy(messagesTo(target!));
      if (byMessage) return { ...byMessage, call };
      if (!call) return observed("unclear", "Not tried, as the first call got no A2A answer.");
      return { ...judgeFlag(card, flag, observation, call, offer), call };
    };
    const checks = {
      reachable: probes[index] ?? observed("unclear", obstacle),
      streaming: checkOf("streaming"),
      pushNotifications: checkOf("pushNotifications"),
      extendedAgentCard: checkOf("extendedAgentCard"),
    };
    return { ...row, observation, checks };
  }

  return { interfaces: live && rows.map(judged), probes: [...probes, ...inOtherVersions], messages };
}

const wasStreamed = ({ answer, isStream, flaws = [] }: Sent): boolean =>
  answer !== undefined && isStream && !flaws.some(({ kind }) => kind === "json-for-stream");

/** A real message says more about streaming than a subscription to a missing task does. */
function streamingShownBy(messages: JudgedMessage[]): CallVerdict | undefined {
  if (messages.some(({ sent }) => wasStreamed(sent))) return confirmed("The test message was answered with events.");
  const refused = messages.find(({ situation }) => situation === "false-flag");
  return refused && observed("false-flag", refused.reason);
}

/** What the other calls of the run showed. */
interface Controls {
  tookMessage: boolean;
  /** Some interface, listed or found, answered the same call. */
  isAnyUp: boolean;
  /** What the search found is another interface of the card. */
  isFoundListed: boolean;
}

/** These come from an A2A server, and leave open whether it takes messages. */
const A2A_REFUSALS: Signal[] = ["unsupported", "push-not-supported", "card-not-configured"];

function judgeInterface(card: Card, observation: Observation, controls: Controls): CallVerdict {
  const { target, calls, anonymousCall, search, otherAgent } = observation;
  if (otherAgent !== undefined)
    return observed(
      search?.found ? "another-agent" : "unclear",
      `By the card at that host, the address belongs to another agent, ${quote(otherAgent)}.`,
      "Give this agent's own host and port.",
    );
  const { reachable, ...others } = calls;
  const alone = judgeCall(card, target, reachable, anonymousCall);
  const { outcome, situation, reason } = alone;
  if (outcome === "confirmed" || blamesSecurityFields(alone)) return alone;
  if (controls.tookMessage) return confirmed(`The agent takes messages in ${protocolOf(target)}.`);

  if (outcome === "contradicted" && anonymousCall?.signal === "task-not-found")
    return observed(
      "headers-refused",
      `The call fails with your headers (${reachable.summary}), and works without them.`,
    );

  const signals = Object.values(others).map(({ signal }) => signal);
  if (situation === "server-error" && signals.includes("task-not-found"))
    return confirmed(`The agent answers in ${protocolOf(target)}.`);
  if (search?.found && showsCardIsWrong(alone, observation, search.found, controls))
    return alone.cause === "card" ? alone : observed("answers-elsewhere", reason);
  if (situation === "server-error" && signals.some((signal) => A2A_REFUSALS.includes(signal)))
    return observed("no-read-only-call", `The agent speaks A2A, but fails to look up a task (${reachable.summary}).`);
  if (situation === "server-error" && anonymousCall?.signal === "sign-in")
    return {
      ...alone,
      remedy: [alone.remedy, "Some servers answer a bad token like this, so check your credentials too."],
    };
  if (situation === "unknown-method" && !controls.isAnyUp)
    return observed("no-read-only-call", `The server knows no read-only call of A2A (${reachable.summary}).`);
  // An answer from another interface rules out Cardlens's own limits and position.
  return reachable.failure === "timeout" && controls.isAnyUp ? observed("no-connection", reason) : alone;
}

/** Whether the agent's answer at `found` lays the failure on the card, and not on a server or a proxy that is down. */
function showsCardIsWrong(
  { cause, situation }: CallVerdict,
  { target, calls }: Observation,
  found: Target,
  { isFoundListed }: Controls,
): boolean {
  if (situation === "rate-limited") return false;
  if (situation === "gateway-error")
    return !isFoundListed && parseUrl(found.url)?.origin !== parseUrl(target.url)?.origin;
  const mayBeDown = cause === "network" || cause === "agent" || calls.reachable.failure === "timeout";
  return !(mayBeDown && isFoundListed);
}

/** Each call that showed that the agent demands sign-in. `demand` is the reply that a caller with no credentials got. */
export function demandsIn({
  interfaces = [],
  messages = [],
}: JudgedRun): { verdict: CallVerdict; call: Call; demand: Call }[] {
  return [...interfaces.map(({ checks }) => checks.reachable), ...messages].flatMap((verdict) => {
    const { call, anonymousCall } = "sent" in verdict ? verdict.sent : verdict;
    const demand = call && demandIn(call, anonymousCall);
    return demand ? { verdict, call, demand } : [];
  });
}

/** The flags that are on, and on which no interface that answers gave a clear reply. */
export function unconfirmedClaims(
  card: Card,
  interfaces: JudgedInterface[],
): { flag: CapabilityFlag; check: JudgedCheck }[] {
  const answering = interfaces.filter(({ checks }) => checks.reachable.outcome === "confirmed");
  return CAPABILITY_FLAGS.filter((flag) => flagOf(card, flag).value === true).flatMap((flag) => {
    const ofFlag = answering.map(({ checks }) => checks[flag]);
    return ofFlag[0] && ofFlag.every(({ outcome }) => outcome === "inconclusive") ? { flag, check: ofFlag[0] } : [];
  });
}
