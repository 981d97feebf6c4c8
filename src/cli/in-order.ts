const AT_ONCE = 6;
/** How far the work may run ahead of a slow item, which bounds the results held in memory. */
const MOST_AHEAD = 64;

/** Works on a few items at a time, and yields the results in the order of the items. */
export async function* inOrder<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  let next = 0;
  let running = 0;

  function startMore(): void {
    while (next < items.length && running < AT_ONCE && started.length < MOST_AHEAD) {
      running++;
      const result = work(items[next++]!);
      started.push(result);
      result.then(onSettled, onSettled);
    }
  }

  function onSettled(): void {
    running--;
    startMore();
  }

  for (startMore(); started.length > 0; startMore()) yield await started.shift()!;
}
