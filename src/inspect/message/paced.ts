const SHORTEST_GAP_MS = 100;
/** An answer is told whole each time, so a long one is told less often. */
const CHARACTERS_PER_MS = 250;

/** Tells the listener of a value that keeps changing, at a bounded rate. */
export function paced<Value>(
  read: () => Value,
  listener?: (value: Value) => void,
): { changed: () => void; stop: () => void } {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let gapMs = 0;
  function tell(): void {
    const value = read();
    timer = undefined;
    gapMs = SHORTEST_GAP_MS + JSON.stringify(value).length / CHARACTERS_PER_MS;
    listener?.(value);
  }
  return {
    changed() {
      if (listener) timer ??= setTimeout(tell, gapMs);
    },
    stop: () => clearTimeout(timer),
  };
}
