import { format } from "jsonc-parser";
import { blankBom } from "./decode.ts";
import type { TextEdit } from "./span.ts";

/** The edits must not overlap. Those that start at one offset apply in the order given. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** Changes only white space, so numbers, escapes and repeated keys stay as they were written. */
export function formatJson(text: string): string {
  const json = blankBom(text);
  const edits = format(json, undefined, { insertSpaces: true, tabSize: 2, insertFinalNewline: true });
  return applyEdits(
    json,
    edits.map(({ offset, length, content }) => ({ start: offset, end: offset + length, text: content })),
  );
}

/** The one edit that turns a text into another and leaves their common start and end alone. */
export function editBetween(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  // An editor cannot place an edit inside a surrogate pair or a CRLF.
  if (/[\ud800-\udbff\r]/.test(before[head - 1] ?? "")) head--;
  if (/[\udc00-\udfff\n]/.test(before[before.length - tail] ?? "")) tail--;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}
