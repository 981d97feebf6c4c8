import type { Call, HeldBack } from "../../core/agent/evidence.ts";
import type { Evidence } from "../../core/rules/evidence.ts";
import type { Card } from "../../core/card/card.ts";
import type { JobRequest } from "../../inspect/jobs.ts";
import { callRequestOf } from "./credentials.ts";
import type { Connection } from "./useConnection.ts";

/** A fetch, live check or message that was refused, and may succeed with other credentials. */
export interface RefusedStep {
  /** What repeating it does, for a button. */
  action: string;
  heldBack: HeldBack[];
  /** Absent while it runs, and once another document has been shown. */
  repeat?: () => void;
}

/** Only a failed fetch is fetched again, so the user's edits to a card stay. */
export function refusedStepOf(connection: Connection, { live, sent }: Evidence, card?: Card): RefusedStep | undefined {
  const { miss, heldBack, fetchCard, probing, sending } = connection;
  if (miss) return { action: "fetches the card", heldBack: heldBack ? [heldBack] : [], repeat: fetchCard };
  const probes = live?.observations.flatMap(({ calls }) => Object.values(calls)) ?? [];
  const request = (): JobRequest => callRequestOf(connection, card);
  // The live check comes first, as repeating it costs nothing.
  return (
    stepOf("runs the live check", probes, probing, request) ??
    stepOf("sends the message", sent ? [sent.call] : [], sending, request)
  );
}

function stepOf(
  action: string,
  calls: Call[],
  { repeat }: Pick<Connection["probing"], "repeat">,
  request: () => JobRequest,
): RefusedStep | undefined {
  const refused = calls.filter(({ signal }) => signal === "sign-in");
  if (refused.length === 0) return undefined;
  const byOrigin = new Map(refused.flatMap(({ heldBack }) => (heldBack ? [[heldBack.origin, heldBack]] : [])));
  return { action, heldBack: [...byOrigin.values()], repeat: repeat && (() => repeat(request())) };
}
