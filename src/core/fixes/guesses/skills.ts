// Guesses a skill's fields from its other fields.
import { type Card, perCard } from "../../card/card.ts";
import { capitalised } from "../../common/words.ts";
import type { Place } from "../../json/place.ts";
import { isObject, type Json, type JsonObject } from "../../json/value.ts";
import { firstText, isVacant, membersNamed, stringsOf, wordsOf } from "./parts.ts";

const NAMES = ["name", "title", "displayname", "label", "skillname", "skill", "tool", "action", "method"];
const IDS = ["id", "slug", "key", "identifier"];
const TAGS = ["keywords", "categories", "category", "topics", "labels", "tag"];
export const DESCRIPTIONS = ["description", "desc", "summary", "shortdescription", "about", "purpose", "tagline"];

const FILLERS = new Set("a an and by for from in is it of on or the to with".split(" "));
const MOST_WORDS = 5;

/** The first words of whichever of these members has any. */
function leadingWords(skill: Place, names: string[]): string[] | undefined {
  const phrases = membersNamed(skill, names).map(({ text }) => wordsOf(text ?? ""));
  return phrases.find((words) => words.length > 0)?.slice(0, MOST_WORDS);
}

/** A new id for each skill that has none or repeats one, by its index. No two are alike. */
const freshIds = perCard(({ skills }) => {
  const taken = new Set<string>();
  const needy = skills.filter((skill) => {
    const id = skill.field("id");
    return isVacant(id) || (id.hasText() && taken.size === taken.add(id.value).size);
  });
  const lastNumbers = new Map<string, number>();
  return new Map(
    needy.flatMap((skill) => {
      const stem = leadingWords(skill, [...IDS, ...NAMES, ...DESCRIPTIONS])?.join("-");
      if (!stem) return [];
      let [id, number] = [stem, lastNumbers.get(stem) ?? 1];
      while (taken.has(id)) id = `${stem}-${++number}`;
      taken.add(id);
      lastNumbers.set(stem, number);
      return [[skill.key, id] as const];
    }),
  );
});

export const guessSkillId = (skill: Place, card: Card): string | undefined => freshIds(card).get(skill.key);

export function guessSkillName(skill: Place): string | undefined {
  const words = leadingWords(skill, [...IDS, ...DESCRIPTIONS]);
  return firstText(membersNamed(skill, NAMES)) ?? (words && capitalised(words.join(" ")));
}

export function guessSkillTags(skill: Place): string[] | undefined {
  const stated = membersNamed(skill, TAGS).flatMap(stringsOf);
  const words = leadingWords(skill, [...NAMES, ...IDS, ...DESCRIPTIONS]) ?? [];
  const tags = [stated, words.filter((word) => !FILLERS.has(word)), words].find(({ length }) => length > 0);
  return tags && [...new Set(tags)];
}

/** A sentence becomes the skill's description, and a shorter text its name. The other fields are guessed from that. */
export function skillFromText(text: string): JsonObject {
  return text.trim().split(/\s+/, MOST_WORDS).length < MOST_WORDS ? { name: text } : { description: text };
}

const isSkillLike = (value: Json): boolean => isObject(value) || (typeof value === "string" && value.trim() !== "");

/** Whether the value could be a list of skills, or a map of them by name. */
export function holdsSkills({ value }: Place): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every(isSkillLike);
  return isObject(value) && Object.keys(value).length > 0 && Object.values(value).every(isObject);
}
