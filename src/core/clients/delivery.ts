// What the way in which a card is served does to each client's prediction.
import type { Found, Refetch } from "../agent/evidence.ts";
import { isCardAddress, isRefusal, WELL_KNOWN } from "../agent/http.ts";
import { clientById } from "./framework-clients.ts";
import { addressToGive } from "./lookups.ts";
import { refused } from "./predict.ts";
import type { ClientPrediction, Reason } from "./prediction.ts";

/**
 * Most clients ask for the card without `A2A-Version`, so those are judged by the server's `reply` to such a request.
 * `onOtherCard` holds the predictions for that reply, if it is another card.
 */
export function withUnversionedReply(
  predictions: ClientPrediction[],
  reply: Refetch,
  onOtherCard?: ClientPrediction[],
): ClientPrediction[] {
  return predictions.map((prediction) => {
    const client = clientById(prediction.client)!;
    if (client.sendsVersion) return prediction;
    if (onOtherCard) return withoutPlaces(onOtherCard.find((other) => other.client === client.id)!);
    if (!isRefusal(reply)) return prediction;
    return refused(client, {
      id: "card-needs-version",
      message: `It asks for the card without A2A-Version, and the server answers ${reply.status}.`,
      remedy: "Serve the card also to callers that send no version.",
    });
  });
}

/** The report has no text of the other card to point into. */
function withoutPlaces(prediction: ClientPrediction): ClientPrediction {
  const unplaced = ({ pointer: _pointer, finding: _finding, ...reason }: Reason): Reason => ({
    ...reason,
    id: `unversioned-${reason.id}`,
    message: `Without A2A-Version it gets another card. ${reason.message}`,
  });
  const { reasons, drops } = prediction;
  return { ...prediction, card: "unversioned", reasons: reasons.map(unplaced), drops: drops.map(unplaced) };
}

/** Adds the address that leads each client to the card. A client that cannot find the card is marked as unusable. */
export function withDiscovery(predictions: ClientPrediction[], found: Found): ClientPrediction[] {
  // A user who gave the card's own address can give it to a client too.
  const isNamed = isCardAddress(new URL(found.address));
  return predictions.map((prediction) => {
    const client = clientById(prediction.client)!;
    const cardUrl = client.ignoresRedirects ? found.url : found.requested;
    const address = addressToGive(client, cardUrl);
    if (!address && !isNamed && prediction.usable)
      return refused(client, {
        id: "card-not-found",
        message: "No address leads it to where the card is served.",
        remedy: `Serve the card at \`${WELL_KNOWN}\`, with no redirect.`,
      });
    const isObvious =
      new URL(cardUrl).pathname === WELL_KNOWN && (isNamed || client.cardAddress(found.address) === cardUrl);
    return address && !isObvious ? { ...prediction, address } : prediction;
  });
}
