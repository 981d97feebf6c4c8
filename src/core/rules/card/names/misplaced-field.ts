import type { Card } from "../../../card/card.ts";
import type { UnknownKey } from "../../../card/fields.ts";
import { move } from "../../../fixes/fix.ts";
import { isVacant } from "../../../fixes/guesses/parts.ts";
import { moveSkills } from "../../../fixes/guesses/shapes.ts";
import { holdsSkills } from "../../../fixes/guesses/skills.ts";
import type { Place } from "../../../json/place.ts";
import { fold } from "../../../spec/spelling.ts";
import { tableNamed } from "../../../spec/tables.ts";
import { type Problem, type Rule, structureAt } from "../../rule.ts";

export const misplacedField: Rule<"card"> = {
  id: "misplaced-field",
  needs: "card",
  severity: "warning",
  section: "4.4.3",
  summary: "A capability stands at the top of the card, or the skills stand inside capabilities.",
  why: "Clients look for a capability only inside capabilities, and take it to be off. They look for skills only at the top; a card that has none there is invalid.",
  fixes: "safe",
  bad: { card: { streaming: true } },
  good: { card: { capabilities: { streaming: true } } },
  check({ card, strayKeys }, report) {
    for (const unknownKey of strayKeys) {
      const { place } = unknownKey;
      if (isNestedSkills(unknownKey)) report(nestedSkills(card, place));
      const name = capabilityMeantBy(unknownKey);
      if (!name) continue;
      const home = card.root.field("capabilities").field(name);
      const message = `${place.label} is at the top of the card, where clients do not look for it. Move it to ${home.label}.`;
      report({ at: place, onKey: true, message, fix: () => move(place, home) });
    }
  },
};

export const isMisplaced = (unknownKey: UnknownKey): boolean =>
  isNestedSkills(unknownKey) || capabilityMeantBy(unknownKey) !== undefined;

function isNestedSkills({ place, table }: UnknownKey): boolean {
  if (table.name !== "AgentCapabilities" || place.key !== "skills") return false;
  return isVacant(place.root.field("skills")) && holdsSkills(place);
}

function nestedSkills({ root, traits }: Card, place: Place): Problem {
  const skills = root.field("skills");
  return {
    at: place,
    onKey: true,
    severity: Array.isArray(skills.value) && !traits.followsProtoJson ? "warning" : "error",
    explains: structureAt(skills),
    message: `${place.label} is where clients do not look, so they find no skills. Move it to the top of the card.`,
    fix: () => moveSkills(place),
  };
}

function capabilityMeantBy({ place, table, meaning }: UnknownKey): string | undefined {
  if (table.name !== "AgentCard" || meaning.kind !== "unknown") return undefined;
  const word = fold(place.name).replace(/^supports/, "");
  // Vendors use a top-level `extensions` for data of their own.
  if (word === "extensions") return place.at(0).at("uri").hasText() ? word : undefined;
  const flags = [...tableNamed(table.version, "AgentCapabilities").fields.keys()];
  return typeof place.value === "boolean" ? flags.find((flag) => fold(flag) === word) : undefined;
}
