// Finds a card in a text that clients could not read as one.
import { parse } from "jsonc-parser";
import type { Json, JsonObject } from "../json/value.ts";
import { Place } from "../json/place.ts";
import { exceedsCardSize } from "../json/parse.ts";
import { type Card, readCard } from "./card.ts";
import { isCard } from "./layout.ts";

const DEEPEST_WRAPPING = 3;

/** An `author` with only a name would pass for an incomplete card, so a nested one must show more. */
export function cardsInside(place: Place, depth = DEEPEST_WRAPPING): Place[] {
  if (isCard(place.value) && place.at("name").exists && place.members().length > 3) return [place];
  if (isCard(place.value) && place.at("skills").exists) return [place];
  return depth === 0 ? [] : place.children().flatMap((child) => cardsInside(child, depth - 1));
}

/** The first card that a forgiving parser makes out. It is for display; its places do not match the text. */
export function salvageCard(text: string): Card | undefined {
  const value = exceedsCardSize(text) ? undefined : parseForgivingly(text.slice(Math.max(text.indexOf("{"), 0)));
  const card = isCard(value) ? value : cardsInside(Place.root(value ?? null))[0]?.value;
  return card ? readCard("", card as JsonObject, [], {}) : undefined;
}

/** Undefined when the text nests so deeply that the parser runs out of stack. */
export function parseForgivingly(text: string): Json | undefined {
  try {
    return parse(text) as Json | undefined;
  } catch {
    return undefined;
  }
}
