// The ways in which people and SDKs spell one name.

/** The name without what separates camelCase, snake_case and kebab-case. */
export const fold = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");

const snakeCases = new Map<string, string>();

/** For the names of the spec's fields, which are few enough to remember. */
export function snakeCase(name: string): string {
  if (!snakeCases.has(name)) snakeCases.set(name, name.replace(/[A-Z]/g, "_$&").toLowerCase());
  return snakeCases.get(name)!;
}

/** Whether that many added, dropped, changed or swapped letters turn one word into the other. */
export function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const rest = (fromA: number, fromB: number): boolean =>
    isWithinEdits(a.slice(same + fromA), b.slice(same + fromB), edits - 1);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (isSwap && rest(2, 2));
}
