import { fold } from "../../../card/names.ts";
import type { UnknownKey } from "../../../card/fields.ts";
import { move } from "../../../repair/fixes.ts";
import { tableNamed } from "../../../spec/tables.ts";
import type { Rule } from "../../rule.ts";

export const misplacedField: Rule<"card"> = {
  id: "misplaced-field",
  needs: "card",
  severity: "warning",
  section: "4.4.3",
  summary: "A capability stands at the top of the card.",
  why: "Clients look for it only inside capabilities, and take it to be off.",
  fixes: "safe",
  bad: { card: { streaming: true } },
  good: { card: { capabilities: { streaming: true } } },
  check({ card }, report) {
    for (const unknownKey of card.unknownKeys) {
      const name = capabilityMeantBy(unknownKey);
      if (!name) continue;
      const { place } = unknownKey;
      const home = card.root.field("capabilities").field(name);
      const message = `${place.label} is at the top of the card, where clients do not look for it. Move it to ${home.label}.`;
      report({ at: place, onKey: true, message, fix: () => move(place, home) });
    }
  },
};

export const isMisplaced = (unknownKey: UnknownKey): boolean => capabilityMeantBy(unknownKey) !== undefined;

function capabilityMeantBy({ place, table, meaning }: UnknownKey): string | undefined {
  if (table.name !== "AgentCard" || meaning.kind !== "unknown") return undefined;
  const word = fold(place.name).replace(/^supports/, "");
  // Vendors use a top-level `extensions` for data of their own.
  if (word === "extensions") return place.at(0).at("uri").hasText() ? word : undefined;
  const flags = [...tableNamed(table.version, "AgentCapabilities").fields.keys()];
  return typeof place.value === "boolean" ? flags.find((flag) => fold(flag) === word) : undefined;
}
