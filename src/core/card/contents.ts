// Says what a file holds, before anything is written over it.
import { blankBom } from "../json/decode.ts";
import { Place } from "../json/place.ts";
import { isObject, tryParse } from "../json/value.ts";
import { findCards } from "../listing/find-cards.ts";
import { hasCardMarks, isCard } from "./layout.ts";
import { cardsInside, parseForgivingly } from "./salvage.ts";

/** `unclear` is not JSON and shows no card, but speaks of skills, so a repair may yet find a card in it. */
export type Contents = "card" | "several" | "other" | "unclear";

export function contentsOf(text: string): Contents {
  const strict = tryParse(blankBom(text));
  // Read as a list, so that one card after another is seen as several.
  const values =
    strict === undefined
      ? parseForgivingly(`[${text}\n]`)
      : [typeof strict === "string" ? (tryParse(strict) ?? strict) : strict];
  if (strict !== undefined && !isCard(strict) && findCards(strict).length > 1) return "several";
  const cards = Place.root(values ?? null)
    .items()
    .flatMap(cardsAt);
  if (cards.length > 1 || cards.some(isOneOfMany)) return "several";
  if (cards.length === 1) return "card";
  return strict === undefined && text.includes("skills") ? "unclear" : "other";
}

/** Unwrapping drops the rest of the file, so a nested object must have skills to count. */
function cardsAt(top: Place): Place[] {
  if (isObject(top.value) && hasCardMarks(top.value)) return [top];
  const nested = cardsInside(top);
  return nested.some((card) => card.at("skills").exists) ? nested : [];
}

/** Whether it is in a list, or a map of cards, beside entries that may be cards too broken to recognise. */
function isOneOfMany({ parent, key }: Place): boolean {
  if (!parent?.parent) return false;
  const others = parent.children().filter((other) => other.key !== key && isObject(other.value));
  const isList = Array.isArray(parent.value);
  return others.some((other) => isList || isCard(other.value)) || isOneOfMany(parent);
}
