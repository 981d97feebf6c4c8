import type { Card } from "../../../card/card.ts";
import { PlaceSet } from "../../../json/place-set.ts";
import type { Place } from "../../../json/place.ts";
import { once } from "../../../once.ts";
import { guessField } from "../../../repair/guesses.ts";
import { isList } from "../../../spec/tables.ts";
import type { Rule } from "../../rule.ts";

const CARD_FIELDS = ["name", "description", "version", "defaultInputModes", "defaultOutputModes", "skills"];
const PROVIDER_FIELDS = ["organization", "url"];
const SKILL_FIELDS = ["id", "name", "description", "tags"];

const isBlankText = (value: unknown): boolean => typeof value === "string" && value.trim() === "";

export const emptyValue: Rule<"card"> = {
  id: "empty-value",
  needs: "card",
  severity: "error",
  section: "5.7",
  summary: "A required string or list is empty.",
  why: "In 1.0 an empty value cannot be told from an absent one, so the field counts as missing. 0.3 asks only that the field be there; in a 0.3 card this is a warning, as is white space alone or an empty entry of a list in either version.",
  fixes: "suggested",
  bad: { card: { defaultInputModes: [] } },
  good: { card: { defaultInputModes: ["text/plain"] } },
  isFallback: true,
  check({ card }, report) {
    card.faults.each("empty", ({ place, field, type }) => {
      const advice = isList(type) ? "Add at least one entry." : "Give it a value.";
      report({
        at: place,
        message: () => `${place.label} is empty, which A2A 1.0 treats as missing. ${advice}`,
        fix: () => guessField(card, place, field.table.name, field.name),
      });
    });

    const faulty = once(() => placesOfFaults(card));
    function inspect(place: Place, table?: string, name = place.name): void {
      const { value } = place;
      if (Array.isArray(value) && value.some(isBlankText) && place.key !== "skills")
        for (const item of place.items()) inspect(item);
      const isBlank = isBlankText(value) || (Array.isArray(value) && value.length === 0);
      if (!isBlank || faulty().has(place)) return;
      const isOnlyOlder = (value === "" || Array.isArray(value)) && typeof place.key === "string";
      const fault = isOnlyOlder
        ? "is empty. 0.3 allows that, but it tells callers nothing and 1.0 forbids it"
        : "is blank, which tells callers nothing";
      if (!isOnlyOlder || !card.traits.followsProtoJson)
        report({
          at: place,
          severity: "warning",
          message: () => `${place.label} ${fault}. Fill it in.`,
          fix: () => (table ? guessField(card, place, table, name) : undefined),
        });
    }
    const provider = card.root.field("provider");
    for (const name of CARD_FIELDS) inspect(card.root.field(name), "AgentCard", name);
    for (const name of PROVIDER_FIELDS) inspect(provider.field(name));
    for (const skill of card.skills) for (const name of SKILL_FIELDS) inspect(skill.field(name), "AgentSkill", name);
  },
};

function placesOfFaults({ faults }: Card): PlaceSet {
  const places = new PlaceSet();
  for (const kind of ["empty", "type", "null"] as const) faults.each(kind, ({ place }) => places.add(place));
  return places;
}
