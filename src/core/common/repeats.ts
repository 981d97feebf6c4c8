/** Each item whose key an earlier one has, with the first of those. An undefined key matches nothing. */
export function repeatsIn<Item>(items: Item[], keyOf: (item: Item) => string | undefined): [Item, first: Item][] {
  if (items.length < 2) return [];
  const firsts = new Map<string, Item>();
  const repeats: [Item, Item][] = [];
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    const first = firsts.get(key);
    if (first) repeats.push([item, first]);
    else firsts.set(key, item);
  }
  return repeats;
}
