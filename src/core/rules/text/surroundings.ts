// What people copy along with a card.
import type { Fix } from "../../fixes/fix.ts";
import type { Span } from "../../json/edits.ts";
import type { CardInText } from "../../text/find-in-text.ts";

export function keepOnlyCard(text: string, { start, end, source }: CardInText): Fix {
  const edits = [
    { start: 0, end: start, text: "" },
    { start, end, text: `${source}\n` },
    { start: end, end: text.length, text: "" },
  ];
  return { title: "Keep only the card", edits, isSuggested: true };
}

/** HTTP headers or a Markdown fence around the card. They hold no content, so removing them is safe. */
export interface Frame {
  kind: "headers" | "fence";
  body: Span;
}

export function frameOf(text: string): Frame | undefined {
  if (/^\s*HTTP\/\d/.test(text)) {
    // Redirects print several blocks of headers, and a header may hold JSON of its own.
    const gap = /\n\r?\n(?!HTTP\/\d)/.exec(text);
    return { kind: "headers", body: { start: gap ? gap.index + gap[0].length : text.length, end: text.length } };
  }
  const opening = /^\s*(`{3,}|~{3,})(?:[^\n{]*\n|[\w ]*)/.exec(text);
  if (!opening) return undefined;
  const start = opening[0].length;
  const isClosed = text.slice(start).trimEnd().endsWith(opening[1]!);
  return { kind: "fence", body: { start, end: isClosed ? text.lastIndexOf(opening[1]!) : text.length } };
}

const STATUS_LINE = /^(?:< | {0,4})HTTP\/[\d.]+ (\d{3}\b[^\r\n]{0,40})/gm;
const STATUS_IN_WORDS =
  /(?:^|<title>|<h1>|error:? |status(?: code)?:? )([45]\d\d\b(?: [a-z][a-z -]{2,40})?)(?=$|[\r\n<:.])/i;

/** The status, if the text is a reply that failed. After a redirect or a retry, the last one counts. */
export function errorStatusIn(text: string): string | undefined {
  const last = [...text.matchAll(STATUS_LINE)].at(-1)?.[1];
  const status = last ?? (/^\s*[{["]/.test(text) ? undefined : STATUS_IN_WORDS.exec(text.slice(0, 2000))?.[1]);
  return status && /^[45]/.test(status) ? status.trim() : undefined;
}
