// Finds a card in a text that clients could not read as one.
import { parse } from "jsonc-parser";
import { Place } from "../json/place.ts";
import type { Json } from "../json/value.ts";
import { isCard } from "./card-marks.ts";

const DEEPEST_WRAPPING = 3;

/** An `author` with only a name would pass for an incomplete card, so a nested card needs skills or four fields. */
export function cardsInside(place: Place, depth = DEEPEST_WRAPPING): Place[] {
  if (isCard(place.value) && place.at("name").exists && place.members().length > 3) return [place];
  if (isCard(place.value) && place.at("skills").exists) return [place];
  return depth === 0 ? [] : place.children().flatMap((child) => cardsInside(child, depth - 1));
}

/** Undefined when the text nests so deeply that the parser runs out of stack. */
export function parseForgivingly(text: string): Json | undefined {
  try {
    return parse(text) as Json | undefined;
  } catch {
    return undefined;
  }
}
