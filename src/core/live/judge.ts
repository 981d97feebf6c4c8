// Holds what an agent answered against what a card claims. It is pure, so an edit to a flag is judged at once.
import { CAPABILITY_FLAGS, type CapabilityFlag, type Card, flagOf } from "../card/card.ts";
import type { Call, LiveEvidence, Observation, Probe, Signal, Target } from "../evidence.ts";
import type { CallResult } from "../report.ts";
import { traitsOf } from "../spec/versions.ts";
import { additionsIn, type Offer } from "./extended-card.ts";
import { explainHeldBack } from "./held-back.ts";
import { keyOf, planOf, type Row } from "./targets.ts";

export interface Cell {
  check: Probe;
  outcome: CallResult["outcome"];
  reason: string;
  call?: Call;
}

export type JudgedRow = Row & { cells: Cell[]; observation?: Observation };

type Outcome = [Cell["outcome"], reason: string];

export function judgeLive(card: Card, { observations, offer }: LiveEvidence): JudgedRow[] {
  const byTarget = new Map(observations.map((observation) => [keyOf(observation.target), observation]));
  return planOf(card).rows.map((row) => {
    const observation = row.target && byTarget.get(keyOf(row.target));
    const cells = (["reachable", ...CAPABILITY_FLAGS] as const).map((check): Cell => {
      const call = observation?.calls[check];
      if (!observation)
        return { check, outcome: "inconclusive", reason: row.obstacle ?? "It has changed since the live check." };
      if (!call) return { check, outcome: "inconclusive", reason: "Not tried, as the interface gave no A2A answer." };
      const [outcome, reason] =
        check === "reachable"
          ? judgeInterface(observation.target, call)
          : judgeFlag(card, check, observation, call, offer);
      return { check, outcome, reason, call };
    });
    return { ...row, cells, observation };
  });
}

export function whyUnknown({ signal, summary, wasSignedIn, heldBack }: Call): string {
  if (signal === "sign-in" && heldBack) return `Sign-in is needed (${summary}). ${explainHeldBack(heldBack)}`;
  if (signal === "sign-in" && wasSignedIn) return `It did not accept the credentials that were sent (${summary}).`;
  if (signal === "sign-in")
    return `Sign-in is needed (${summary}). Give credentials in the Connection tab or with --header.`;
  if (signal === "extension-required")
    return `It demands an extension that the card does not mark as required (${summary}).`;
  if (signal === "other-error") return `It answers with an error that A2A does not name for this call (${summary}).`;
  return signal === "not-tried" || signal === "no-connection" ? summary : `It answered with ${summary}.`;
}

export function judgeInterface(target: Target, call: Call): Outcome {
  const { binding, laterVersion: version = target.version } = target;
  switch (call.signal) {
    case "task-not-found":
    case "result":
      return ["confirmed", `It answers in ${binding} and A2A ${version}.`];
    case "no-connection":
      return ["contradicted", call.summary];
    case "not-a2a":
      return ["contradicted", `It gives no ${binding} reply in A2A ${version} (${call.summary}).`];
    case "mcp":
      return [
        "contradicted",
        `It is an MCP server (${call.summary}), and A2A clients do not speak MCP. Give the address of an A2A endpoint.`,
      ];
    case "no-such-method":
      return [
        "contradicted",
        `It does not know the methods of A2A ${version} (${call.summary}), so it probably speaks another version.`,
      ];
    case "version-refused":
      return [
        "contradicted",
        `It refuses A2A ${version} (${call.summary}). The server's own card must list exactly this version and binding.`,
      ];
    default:
      return ["inconclusive", whyUnknown(call)];
  }
}

/** The refusal that the spec names for each capability. */
const PROPER_REFUSALS: Record<CapabilityFlag, Signal> = {
  streaming: "unsupported",
  pushNotifications: "push-not-supported",
  extendedAgentCard: "unsupported",
};
const REFUSALS: Signal[] = [
  "unsupported",
  "push-not-supported",
  "refused",
  "no-such-method",
  "not-a2a",
  "card-not-configured",
];

/** Whether the call failed, but not as the spec tells a server to refuse a capability that is off. */
export const isImproperRefusal = (flag: CapabilityFlag, { signal }: Call): boolean =>
  signal !== PROPER_REFUSALS[flag] && (REFUSALS.includes(signal) || signal === "other-error");

const WHAT_ACCEPTANCE_SHOWS: Record<CapabilityFlag, string> = {
  streaming: "The call is accepted. That does not prove that events arrive.",
  pushNotifications: "The call is accepted. That does not prove that pushes arrive.",
  extendedAgentCard: "The call returns a card.",
};

function judgeFlag(card: Card, flag: CapabilityFlag, observation: Observation, call: Call, offer: Offer): Outcome {
  const isClaimed = flagOf(card, flag).value === true;
  const { signal, summary } = call;
  const { definesRefusals } = traitsOf(observation.target.version);
  const extended = observation.signedInCard ?? observation.anonymousCard;

  if (REFUSALS.includes(signal)) {
    if (isClaimed)
      return [
        "contradicted",
        signal === "card-not-configured"
          ? `The agent has no extended card to give (${summary}).`
          : `The agent refuses the call (${summary}).`,
      ];
    const isProper = signal === PROPER_REFUSALS[flag] || (!definesRefusals && signal !== "not-a2a");
    return isProper
      ? ["confirmed", `It is off, and the call is refused (${summary}).`]
      : ["inconclusive", `The call fails, but not with the error that the spec names (${summary}).`];
  }

  const isAccepted =
    flag === "extendedAgentCard" ? extended !== undefined : signal === "task-not-found" || signal === "result";
  if (!isAccepted) return ["inconclusive", whyUnknown(call)];
  if (definesRefusals && !isClaimed)
    return ["contradicted", `The agent accepts the call (${summary}), which the spec tells it to refuse.`];
  const returnsPublicCard =
    flag === "extendedAgentCard" && observation.target.binding === "GRPC" && additionsIn(extended!, offer).length === 0;
  const cannotTell = !definesRefusals && (!isClaimed || returnsPublicCard);
  return cannotTell
    ? ["inconclusive", "The call is accepted, but a 0.3 server may accept it either way."]
    : ["confirmed", WHAT_ACCEPTANCE_SHOWS[flag]];
}
