import { fold } from "../../../card/names.ts";
import type { Stranger } from "../../../card/fields.ts";
import { move } from "../../../repair/fixes.ts";
import { tableNamed } from "../../../spec/tables.ts";
import type { CardRule } from "../../rule.ts";

export const misplacedField: CardRule = {
  id: "misplaced-field",
  severity: "warning",
  section: "4.4.3",
  summary: "A capability stands at the top of the card.",
  why: "Clients look for it only inside capabilities, and take it to be off.",
  bad: { streaming: true },
  good: { capabilities: { streaming: true } },
  check(card, report) {
    for (const stranger of card.strangers) {
      const name = capabilityMeantBy(stranger);
      if (!name) continue;
      const { place } = stranger;
      const home = card.root.field("capabilities").field(name);
      const message = `${place.label} is at the top of the card, where clients do not look for it. Move it to ${home.label}.`;
      report({ at: place, onKey: true, message, fix: move(place, home) });
    }
  },
};

export const isMisplaced = (stranger: Stranger): boolean => capabilityMeantBy(stranger) !== undefined;

function capabilityMeantBy({ place, table, meaning }: Stranger): string | undefined {
  if (table.name !== "AgentCard" || meaning.kind !== "unknown") return undefined;
  const word = fold(place.name).replace(/^supports/, "");
  // Vendors use a top-level `extensions` for data of their own.
  if (word === "extensions") return place.at(0).at("uri").hasText() ? word : undefined;
  const flags = [...tableNamed(table.version, "AgentCapabilities").fields.keys()];
  return typeof place.value === "boolean" ? flags.find((flag) => fold(flag) === word) : undefined;
}
