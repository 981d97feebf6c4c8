import { cardLevelVersions } from "../../../card/interfaces.ts";
import type { StructureFault } from "../../../card/structure.ts";
import { type Draft, type Fix, set } from "../../../repair/fixes.ts";
import type { CardRule } from "../../rule.ts";
import { whatBelongs } from "./what-belongs.ts";

export const missingField: CardRule = {
  id: "missing-field",
  severity: "error",
  summary: "A required field is absent.",
  why: "Strict clients and registries refuse the whole card. Lenient ones carry on with an empty value and fail later, far from the cause.",
  bad: { provider: { organization: "Harbour Data" } },
  good: { provider: { organization: "Harbour Data", url: "https://example.com" } },
  isFallback: true,
  check(card, report) {
    // A hybrid's label describes its 0.3 half only.
    const versions = card.faults.length > 0 && card.layout !== "hybrid" ? cardLevelVersions(card.root) : [];
    for (const fault of card.faults) {
      if (fault.kind !== "missing") continue;
      const { place, field } = fault;
      const advice =
        field.name === "scopes"
          ? "Protobuf serialisers drop an empty map; write {} if the flow has no scopes."
          : `Add it as ${whatBelongs(fault)}.`;
      report({
        at: place,
        message: `${place.label} is missing. A2A ${field.table.version} requires it, so strict clients refuse the card. ${advice}${field.name === "supportedInterfaces" ? " For a 0.3 card, add `url` instead." : ""}`,
        fix: fixOf(fault, versions),
      });
    }
  },
};

/** Only a value that the card already implies is filled in. */
function fixOf({ place, field }: StructureFault, cardVersions: string[]): Fix | undefined {
  const add = (value: Draft): Fix => ({
    title: `Add "${field.name}": ${JSON.stringify(value)}`,
    changes: [set(place, value)],
  });
  if (field.name === "capabilities" || field.name === "scopes") return add({});
  if (field.name !== "protocolVersion" || field.table.name !== "AgentInterface") return undefined;
  return cardVersions.length === 1 ? add(cardVersions[0]!) : undefined;
}
