import { visible } from "../core/common/words.ts";

/**
 * One line that neither a terminal nor a CI runner acts on: runners take `##[` anywhere, and `::` at the start, for a
 * command. The escapes are JSON's own, so a line of JSON keeps its meaning.
 */
export function printable(line: string): string {
  if (!/[^ -~]|##\[|::/.test(line)) return line;
  return visible(line)
    .replaceAll("##[", String.raw`##\u005b`)
    .replace(/^(\s*)::/, String.raw`$1\u003a:`);
}

export const printableJson = (value: unknown): string => printable(JSON.stringify(value));
