// What a capability's call shows about its flag.
import { type CapabilityFlag, type Card, flagOf } from "../../card/card.ts";
import { traitsOf } from "../../spec/versions.ts";
import type { Call, Observation, Signal } from "../evidence.ts";
import { isBusy } from "../http.ts";
import { additionsIn, type Offer } from "./extended-card.ts";
import { type CallVerdict, confirmed, observed } from "./causes.ts";
import { judgeCall } from "./judge-call.ts";

/** The refusal that the spec names for each capability. */
const PROPER_REFUSALS: Record<CapabilityFlag, Signal> = {
  streaming: "unsupported",
  pushNotifications: "push-not-supported",
  extendedAgentCard: "unsupported",
};
const MISSING: Signal[] = ["no-such-method", "not-a2a"];
const REFUSALS: Signal[] = ["unsupported", "push-not-supported", "not-implemented", "card-not-configured", ...MISSING];

/** Whether the call failed, but not as the spec tells a server to refuse a capability that is off. */
export const isImproperRefusal = (flag: CapabilityFlag, { signal, status }: Call): boolean =>
  signal !== PROPER_REFUSALS[flag] && (REFUSALS.includes(signal) || signal === "other-error") && !isBusy({ status });

const WHAT_ACCEPTANCE_SHOWS: Record<CapabilityFlag, string> = {
  streaming: "The call is accepted. That does not prove that events arrive.",
  pushNotifications: "The call is accepted. That does not prove that pushes arrive.",
  extendedAgentCard: "The call returns a card.",
};

export function judgeFlag(
  card: Card,
  flag: CapabilityFlag,
  observation: Observation,
  call: Call,
  offer: Offer,
): CallVerdict {
  const isClaimed = flagOf(card, flag).value === true;
  const { signal, summary } = call;
  const { target } = observation;
  const { definesRefusals } = traitsOf(target.version);
  const extended = observation.signedInCard ?? observation.anonymousCard;

  if (REFUSALS.includes(signal) && isClaimed) {
    // Frameworks stream without this method. In gRPC, the same status is how 0.3 refuses.
    if (flag === "streaming" && MISSING.includes(signal) && target.binding !== "GRPC")
      return observed("unclear", `The agent has no method to subscribe to a task (${summary}), and may still stream.`);
    const fault = signal === "card-not-configured" ? "has no extended card to give" : "refuses the call";
    return observed("false-flag", `The agent ${fault} (${summary}).`);
  }
  if (REFUSALS.includes(signal)) {
    return signal === PROPER_REFUSALS[flag] || (!definesRefusals && signal !== "not-a2a")
      ? confirmed(`The capability is off, and the call is refused (${summary}).`)
      : observed("unclear", `The call fails, but not with the error that the spec names (${summary}).`);
  }
  if (signal === "sign-in") return observed("unclear", `The call needs other credentials (${summary}).`);
  if (signal !== "task-not-found" && signal !== "result")
    return observed("unclear", judgeCall(card, target, call).reason);
  if (flag === "extendedAgentCard" && !extended) return observed("unclear", `The call gives no card (${summary}).`);
  if (definesRefusals && !isClaimed)
    return observed("false-flag", `The agent accepts the call (${summary}), which the spec tells it to refuse.`);
  const returnsPublicCard =
    flag === "extendedAgentCard" && target.binding === "GRPC" && additionsIn(extended!, offer).length === 0;
  return !definesRefusals && (!isClaimed || returnsPublicCard)
    ? observed("unclear", "The call is accepted, but a 0.3 server may accept it either way.")
    : confirmed(WHAT_ACCEPTANCE_SHOWS[flag]);
}
