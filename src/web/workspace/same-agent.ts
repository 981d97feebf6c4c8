// This runs as a card opens, so it cannot wait for the engine's reading of the card. In doubt, the agents differ.
import { isObject, type Json, type JsonObject, tryParse } from "../../core/json/value.ts";

const textsUnder = (key: string, list?: Json): string[] =>
  (Array.isArray(list) ? list : []).flatMap((item) =>
    isObject(item) && typeof item[key] === "string" && item[key] !== "" ? item[key] : [],
  );

const signaturesIn = (card: JsonObject): string[] => textsUnder("signature", card.signatures);
const endpointsIn = (card: JsonObject): string[] => [
  ...textsUnder("url", [card]),
  ...textsUnder("url", card.supportedInterfaces),
];

function overlap(some: string[], others: string[]): boolean {
  const known = new Set(some);
  return others.some((each) => known.has(each));
}

/** Whether two cards share their name and an endpoint, or a signature, as a tampered copy does. */
export function isSameAgent(text: string, otherText: string): boolean {
  const [card, other] = [tryParse(text), tryParse(otherText)];
  if (!isObject(card) || !isObject(other)) return false;
  return (
    overlap(signaturesIn(card), signaturesIn(other)) ||
    (card.name === other.name && overlap(endpointsIn(card), endpointsIn(other)))
  );
}
