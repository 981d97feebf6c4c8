import { CURRENT, LEGACY, type SpecVersion } from "../spec/versions.ts";
import type { Card } from "./card.ts";
import { searchFaults, type StructureFault } from "./structure.ts";

/** Whether each version's clients find an endpoint in a hybrid card, and fields that they can read. */
export function readableBy(card: Card): Record<SpecVersion, boolean> {
  // Both versions' SDKs read null as unset, and 0.3's take the version label for granted.
  const blocks = ({ kind, field }: StructureFault): boolean => kind !== "null" && kind !== "uri" && !field.default;
  const hasEndpoint = (isListed: boolean): boolean =>
    card.allInterfaces.some((entry) => entry.isListed === isListed && entry.address);
  return {
    [CURRENT]: hasEndpoint(true) && !card.faults.find((fault) => blocks(fault) && !card.skipped.covers(fault.place)),
    [LEGACY]: hasEndpoint(false) && !searchFaults(card.root, LEGACY, blocks),
  };
}
