import { structuredPatch } from "diff";
import { formatJson } from "../../core/json/edits.ts";
import { visible } from "../../core/words.ts";

const MOST_LINES = 1500;
const LONGEST_LINE = 2000;

/** A minified card would be one changed line, which shows nothing. */
const readable = (text: string): string => (text.trim().includes("\n") ? text : formatJson(text));

function printable(line: string): string {
  const shown = visible(line.slice(1, LONGEST_LINE).replaceAll("\t", "  "));
  return `${line[0]} ${shown}${line.length > LONGEST_LINE ? "…" : ""}`;
}

/** The lines of a unified diff, each starting with its sign. Undefined when too many change. */
export function diffLines(before: string, after: string): string[] | undefined {
  const options = { context: 2, maxEditLength: MOST_LINES, stripTrailingCr: true };
  return structuredPatch("", "", readable(before), readable(after), "", "", options)?.hunks.flatMap((hunk) => [
    `@ line ${hunk.oldStart}`,
    ...hunk.lines.filter((line) => !line.startsWith("\\")).map(printable),
  ]);
}
