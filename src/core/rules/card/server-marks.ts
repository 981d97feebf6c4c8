// Recognises cards written by an official SDK's server, so that a finding can name the SDK as the cause.
import type { Card } from "../../card/card.ts";
import type { Place } from "../../json/place.ts";
import { tableNamed } from "../../spec/tables.ts";

const isWrittenOut = ({ version }: Card, place: Place, table: string): boolean =>
  [...tableNamed(version, table).fields.keys()].every((name) => name === "signatures" || place.at(name).exists);

/** A serialiser wrote every field of the card, set or not. */
const isDumpedWhole = (card: Card): boolean =>
  isWrittenOut(card, card.root, "AgentCard") && isWrittenOut(card, card.root.at("capabilities"), "AgentCapabilities");

export const isServedByDotnet = (card: Card): boolean =>
  card.traits.listsInterfaces &&
  isDumpedWhole(card) &&
  card.interfaces.every(({ place }) => isWrittenOut(card, place, "AgentInterface"));

/** Java's card builder adds `preferredTransport`, and no other field of 0.3. */
export const isServedByJava = ({ root, traits, interfaces }: Card): boolean =>
  traits.listsInterfaces &&
  interfaces.length > 0 &&
  root.at("preferredTransport").hasText() &&
  ["url", "protocolVersion", "additionalInterfaces"].every((name) => !root.at(name).exists);
