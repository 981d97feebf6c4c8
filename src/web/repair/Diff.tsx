import { structuredPatch } from "diff";
import type { ReactNode } from "react";
import { formatJson } from "../../core/json/edits.ts";
import { visible } from "../../core/words.ts";

const MOST_LINES = 1500;

/** A minified card would be one changed line, which shows nothing. */
const readable = (text: string): string => (text.trim().includes("\n") ? text : formatJson(text));

export default function Diff({ before, after }: { before: string; after: string }): ReactNode {
  const options = { context: 2, maxEditLength: MOST_LINES, stripTrailingCr: true };
  const patch = structuredPatch("", "", readable(before), readable(after), "", "", options);
  if (!patch) return <p className="muted">More than {MOST_LINES} lines change, which is too many to show.</p>;
  const lines = patch.hunks.flatMap((hunk) => [
    `@ line ${hunk.oldStart}`,
    ...hunk.lines.filter((line) => line[0] !== "\\"),
  ]);
  return (
    <pre className="diff">
      {lines.map((line, index) => {
        const Tag = line[0] === "+" ? "ins" : line[0] === "-" ? "del" : "span";
        return <Tag key={index}>{`${line[0]} ${visible(line.slice(1).replaceAll("\t", "  "))}`}</Tag>;
      })}
    </pre>
  );
}
