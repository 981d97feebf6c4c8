import { canonicalText } from "../json/value.ts";
import type { Place } from "../json/place.ts";

export interface Paired<Item> {
  kept: [before: Item, after: Item][];
  removed: Item[];
  added: Item[];
}

/** Matches two lists by key, whatever their order. Each item of a repeated key is matched at most once. */
export function pairUp<Item>(olds: Item[], news: Item[], keyOf: (item: Item) => unknown): Paired<Item> {
  const waiting = new Map<unknown, Item[]>();
  for (const item of news.toReversed()) {
    const key = keyOf(item);
    if (waiting.has(key)) waiting.get(key)!.push(item);
    else waiting.set(key, [item]);
  }
  const paired: Paired<Item> = { kept: [], removed: [], added: [] };
  for (const item of olds) {
    const partner = waiting.get(keyOf(item))?.pop();
    if (partner === undefined) paired.removed.push(item);
    else paired.kept.push([item, partner]);
  }
  const left = new Set([...waiting.values()].flat());
  paired.added = news.filter((item) => left.has(item));
  return paired;
}

/** Where a key repeats, identical entries are paired first, so that reordering them is no change. */
export function pairPlaces(olds: Place[], news: Place[], keyOf: (place: Place) => unknown): Paired<Place> {
  if ([olds, news].every((list) => new Set(list.map(keyOf)).size === list.length)) return pairUp(olds, news, keyOf);
  const alike = pairUp(olds, news, ({ value }) => canonicalText(value));
  const rest = pairUp(alike.removed, alike.added, keyOf);
  return { ...rest, kept: alike.kept.concat(rest.kept) };
}
