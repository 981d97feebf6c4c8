// Weighs all the calls of a run together, against a card. It is pure, so an edit to a flag is judged at once.
import { CAPABILITY_FLAGS, type CapabilityFlag, type Card, flagOf } from "../../card/card.ts";
import { quote } from "../../common/words.ts";
import type { Call, LiveEvidence, Observation, Probe, Sent, Signal, Target } from "../evidence.ts";
import { judgeFlag } from "./judge-flag.ts";
import { confirmed, contradicted, errs, inconclusive, judgeCall, protocolOf, type Ruling } from "./judge.ts";
import { keyOf, planOf, type Row } from "./targets.ts";
import type { JudgedMessage } from "./test-message.ts";

export interface Cell extends Ruling {
  check: Probe;
  call?: Call;
}

export type JudgedRow = Row & { cells: Cell[]; observation?: Observation };

/** An address that was called in one binding and version, whether or not the card lists it so. */
export interface Endpoint extends Ruling {
  target: Target;
  call: Call;
}

export interface Weighing {
  /** The card's interfaces. Absent without a live check. */
  rows?: JudgedRow[];
  endpoints: Endpoint[];
  /** Absent when no message was asked for, and empty when none could be sent. */
  messages?: JudgedMessage[];
}

export function weigh(card: Card, live: LiveEvidence | undefined, messages: JudgedMessage[] | undefined): Weighing {
  const observations = live?.observations ?? [];
  const answered = (messages ?? []).map(({ sent }) => sent).filter(({ answer }) => answer);
  const answeredAt = (target: Target): Sent[] => answered.filter((sent) => keyOf(sent.target) === keyOf(target));
  const isAnyUp = observations.some(({ calls }) => calls.reachable.signal === "task-not-found");

  const probed = observations.map((observation): Endpoint => {
    const { target, calls } = observation;
    return {
      ...judgeEndpoint(card, observation, answeredAt(target).length > 0, isAnyUp),
      target,
      call: calls.reachable,
    };
  });
  const inOtherVersions = observations.flatMap(({ otherVersion: other, otherAgent }) =>
    other && !otherAgent ? { ...judgeCall(card, other.target, other.call), ...other } : [],
  );
  const messaged = (messages ?? []).flatMap(({ sent: { target, call, answer }, failedIn, outcome, reason }) => {
    if (answer) return { ...tookMessage(target), target, call };
    return failedIn === "interface" ? { outcome, reason, target, call } : [];
  });

  function cellsOf({
    target,
    obstacle = "It has changed since the live check.",
  }: Row): Pick<JudgedRow, "cells" | "observation"> {
    const index = observations.findIndex((each) => target && keyOf(each.target) === keyOf(target));
    const observation = observations[index];
    if (!observation)
      return {
        cells: (["reachable", ...CAPABILITY_FLAGS] as const).map((check) => ({ check, ...inconclusive(obstacle) })),
      };
    const rulingOn = (flag: CapabilityFlag, call?: Call): Ruling => {
      if (flag === "streaming" && flagOf(card, flag).value === true && answeredAt(target!).some(wasStreamed))
        return confirmed("The test message was answered with events.");
      return call
        ? judgeFlag(card, flag, observation, call, live!.offer)
        : inconclusive("Not tried, as the first call got no A2A answer.");
    };
    const { target: _target, ...reachable } = probed[index]!;
    const flags = CAPABILITY_FLAGS.map((check): Cell => {
      const call = observation.calls[check];
      return { check, ...rulingOn(check, call), call };
    });
    return { observation, cells: [{ check: "reachable", ...reachable }, ...flags] };
  }

  return {
    rows: live && planOf(card).rows.map((row) => ({ ...row, ...cellsOf(row) })),
    endpoints: [...probed, ...inOtherVersions, ...messaged],
    messages,
  };
}

const wasStreamed = ({ isStream, flaws = [] }: Sent): boolean =>
  isStream && !flaws.some(({ kind }) => kind === "json-for-stream");

const tookMessage = (target: Target): Ruling => confirmed(`It takes messages in ${protocolOf(target)}.`);

/** These come from an A2A server's gate, and leave open whether anything works behind it. */
const GATE_REFUSALS: Signal[] = ["unsupported", "push-not-supported", "card-not-configured"];

function judgeEndpoint(card: Card, observation: Observation, wasAnswered: boolean, isAnyUp: boolean): Ruling {
  const { target, calls, search, otherAgent } = observation;
  if (otherAgent !== undefined)
    return (search?.found ? contradicted : inconclusive)(
      `By the card at that host, the address belongs to another agent, ${quote(otherAgent)}.`,
      "Give this agent's own host and port.",
    );
  const { reachable, ...others } = calls;
  const first = judgeCall(card, target, reachable);
  if (first.outcome === "confirmed") return first;
  if (wasAnswered) return tookMessage(target);
  const signals = Object.values(others).map(({ signal }) => signal);
  if (errs(reachable) && signals.includes("task-not-found")) return confirmed(`It answers in ${protocolOf(target)}.`);
  if (errs(reachable) && !search?.found && signals.some((signal) => GATE_REFUSALS.includes(signal)))
    return inconclusive(`It speaks A2A, but fails to look up a task (${reachable.summary}).`, "Send a test message.");
  // What answers elsewhere shows that the fault does not lie with Cardlens's own limits or position.
  const failsAlone =
    (search?.found !== undefined && reachable.signal !== "sign-in") || (reachable.failure === "timeout" && isAnyUp);
  return failsAlone ? contradicted(first.reason) : first;
}

/** Whether the interface asks for the very sign-in that the card announces, and the user gave none. */
export const awaitsSignIn = ({ outcome, call }: Cell): boolean =>
  outcome === "inconclusive" && call?.signal === "sign-in" && !call.heldBack;

/** The flags that are on, and on which no interface that answers gave a clear reply. */
export function unconfirmedClaims(card: Card, rows: JudgedRow[]): { flag: CapabilityFlag; cell: Cell }[] {
  const answering = rows.filter(({ cells }) => cells[0]!.outcome === "confirmed").flatMap(({ cells }) => cells);
  return CAPABILITY_FLAGS.filter((flag) => flagOf(card, flag).value === true).flatMap((flag) => {
    const cells = answering.filter(({ check }) => check === flag);
    return cells[0] && cells.every(({ outcome }) => outcome === "inconclusive") ? { flag, cell: cells[0] } : [];
  });
}
