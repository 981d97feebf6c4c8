// Predictions for the clients that send no `A2A-Version`, when that changes what the server gives them.
import type { ClientPrediction, Reason } from "../report.ts";

/** Its reasons lose their places, which lie in a text that the report's findings are not about. */
export function onOtherCard(prediction: ClientPrediction): ClientPrediction {
  const unplaced = ({ pointer: _pointer, finding: _finding, ...reason }: Reason): Reason => ({
    ...reason,
    message: `Without A2A-Version it gets another card. ${reason.message}`,
  });
  return {
    ...prediction,
    card: "unversioned",
    reasons: prediction.reasons.map(unplaced),
    drops: prediction.drops.map(unplaced),
  };
}

export function withoutCard({ client, name, release, basis }: ClientPrediction, status: number): ClientPrediction {
  const reason = {
    message: `It asks for the card without A2A-Version, and the server answers ${status}.`,
    remedy: "Serve the card also to callers that send no version.",
  };
  return { client, name, release, basis, usable: false, reasons: [reason], drops: [] };
}
