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

/** A part of a text, by offsets. The end is just past the last character. */
export interface Span {
  start: number;
  end: number;
}

export interface TextEdit extends Span {
  text: string;
}
