import { format } from "jsonc-parser";
import { blankBom, frontMatterOf } from "./decode.ts";
import { applyEdits } from "./edits.ts";

/** Changes only white space, so numbers, escapes and repeated keys stay as they were written. */
export function formatJson(text: string): string {
  const frontMatter = frontMatterOf(text);
  if (frontMatter) return frontMatter + formatJson(text.slice(frontMatter.length));
  const json = blankBom(text);
  const edits = format(json, undefined, { insertSpaces: true, tabSize: 2, insertFinalNewline: true });
  return applyEdits(
    json,
    edits.map(({ offset, length, content }) => ({ start: offset, end: offset + length, text: content })),
  );
}
