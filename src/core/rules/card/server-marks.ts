// The marks that an official SDK's server leaves on a card. Its author did not write them, and needs to hear who did.
import type { Card } from "../../card/card.ts";
import type { Place } from "../../json/place.ts";
import { tableNamed } from "../../spec/tables.ts";

/** .NET writes every field of every object, set or not. */
export function isServedByDotnet({ root, version, traits, interfaces }: Card): boolean {
  const isWrittenOut = (place: Place, table: string): boolean =>
    [...tableNamed(version, table).fields.keys()].every((name) => name === "signatures" || place.at(name).exists);
  return (
    traits.listsInterfaces &&
    isWrittenOut(root, "AgentCard") &&
    isWrittenOut(root.at("capabilities"), "AgentCapabilities") &&
    interfaces.every(({ place }) => isWrittenOut(place, "AgentInterface"))
  );
}

/** Java's card builder adds `preferredTransport`, and no other field of 0.3. */
export const isServedByJava = ({ root, traits, interfaces }: Card): boolean =>
  traits.listsInterfaces &&
  interfaces.length > 0 &&
  root.at("preferredTransport").hasText() &&
  ["url", "protocolVersion", "additionalInterfaces"].every((name) => !root.at(name).exists);
