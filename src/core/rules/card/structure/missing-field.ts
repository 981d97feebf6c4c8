import { faultsOfKind } from "../../../card/card.ts";
import { cardLevelVersions } from "../../../card/interfaces.ts";
import type { StructureFault } from "../../../card/structure.ts";
import { type Fix, set } from "../../../fixes/fix.ts";
import { guessField } from "../../../fixes/guesses/fields.ts";
import type { Draft } from "../../../json/render.ts";
import type { Rule } from "../../rule.ts";
import { oauth, requiring } from "../../samples.ts";
import { whatBelongs } from "./what-belongs.ts";

const tokenUrl = "https://auth.example.com/token";

export const missingField: Rule<"card"> = {
  id: "missing-field",
  needs: "card",
  severity: "error",
  summary: "A required field is absent.",
  why: "Strict clients and registries refuse the whole card. Lenient ones carry on with an empty value and fail later, far from the cause.",
  fixes: "safe",
  bad: { card: requiring(oauth({ clientCredentials: { tokenUrl } })) },
  good: { card: requiring(oauth({ clientCredentials: { tokenUrl, scopes: {} } })) },
  check({ card }, report) {
    // A hybrid's label describes its 0.3 half only.
    const versions = card.isHybrid ? [] : cardLevelVersions(card.root);
    for (const fault of faultsOfKind(card, "missing")) {
      const { place, field } = fault;
      report({
        at: place,
        message: explain(fault),
        fix: () => fixOf(fault, versions) ?? guessField(card, place, field.table.name, field.name),
      });
    }
  },
};

function explain(fault: StructureFault): string {
  const { place, field } = fault;
  const advice =
    field.name === "scopes"
      ? "Protobuf serialisers drop an empty map; write {} if the flow has no scopes."
      : `Add it as ${whatBelongs(fault)}.`;
  const alternative = field.name === "supportedInterfaces" ? " For a 0.3 card, add `url` instead." : "";
  return `${place.label} is missing. A2A ${field.table.version} requires it, so strict clients refuse the card. ${advice}${alternative}`;
}

/** Only a value that the card already implies is safe to fill in. */
function fixOf({ place, field }: StructureFault, cardVersions: string[]): Fix | undefined {
  const add = (value: Draft): Fix => ({
    title: `Add "${field.name}": ${JSON.stringify(value)}`,
    changes: [set(place, value)],
  });
  if (field.name === "capabilities" || field.name === "scopes") return add({});
  if (field.name !== "protocolVersion" || field.table.name !== "AgentInterface") return undefined;
  return cardVersions.length === 1 ? add(cardVersions[0]!) : undefined;
}
