import type { Card } from "../card/card.ts";
import { quote } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { type Difference, missingEntryIn } from "./change.ts";
import { type Paired, pairPlaces, pairUp } from "./pair-up.ts";

/** The skill's id, or its name if it has no id. */
export function skillIdOf(skill: Place): string {
  const { value, text } = skill.field("id");
  return text ?? (typeof value === "number" ? String(value) : nameOf(skill));
}

const nameOf = (skill: Place): string => skill.field("name").text ?? "";

export interface PairedSkills extends Paired<Place> {
  /** Skills with the same name and another id. */
  renamed: [Place, Place][];
}

export function pairSkills(old: Card, next: Card): PairedSkills {
  const byId = pairPlaces(old.skills, next.skills, skillIdOf);
  const { kept, removed, added } = pairUp(byId.removed, byId.added, (skill) => nameOf(skill) || skill);
  const hadId = ([skill]: [Place, Place]): boolean => skill.field("id").isSet && skill.field("id").value !== "";
  return { kept: byId.kept.concat(kept.filter((pair) => !hadId(pair))), renamed: kept.filter(hadId), removed, added };
}

export function skillChanges(old: Card, next: Card, { renamed, removed, added }: PairedSkills): Difference[] {
  return [
    removed.map((skill): Difference => ({
      kind: "skill-removed",
      before: skill,
      after: missingEntryIn(next.root.field("skills")),
      facts: [skillIdOf(skill)],
      describe: () =>
        `The skill ${quote(skillIdOf(skill))} is gone, so callers and registries that rely on it fail. Keep it for a release, and say in its description that it will go.`,
    })),
    renamed.map(([before, after]): Difference => ({
      kind: "skill-removed",
      before: before.field("id"),
      after: after.field("id"),
      describe: () =>
        `The skill ${quote(skillIdOf(before))} now has the id ${quote(skillIdOf(after))}, so callers that look it up by id find nothing. Keep the id, or list the skill under both.`,
    })),
    added.map((skill): Difference => ({
      kind: "skill-added",
      before: missingEntryIn(old.root.field("skills")),
      after: skill,
      facts: [skillIdOf(skill)],
      describe: () => `The skill ${quote(skillIdOf(skill))} is new.`,
    })),
  ].flat();
}
