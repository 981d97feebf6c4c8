// What people copy along with a card.
import type { CardInText } from "../../card/find-in-text.ts";
import type { Span } from "../../json/span.ts";
import type { Fix } from "../../repair/fixes.ts";
import { quote, series } from "../../words.ts";

const KINDS: [pattern: RegExp, name: string][] = [
  [/^[^\n]{0,80}[$%#>❯] (curl|wget|https?|cat|python3?|node)\b|^\$ /m, "a shell prompt"],
  [/^\* +(Trying|Connect|Host)|^[{}] \[\d+ bytes data\]/m, "the trace of curl -v"],
  [/^(< )?HTTP\/[\d.]+ \d{3}/m, "HTTP response headers"],
  [/^ {0,8}(```|~~~)/m, "a Markdown code fence"],
  [/\b(const|let|var|export|return) |^[\w.]+(: [^\n=]{1,80})? = /m, "program code"],
  [/\b(TRACE|DEBUG|INFO|WARN(ING)?|ERROR)\b|^\W?\d{4}-\d\d-\d\d[T ]\d\d:|"(level|msg)":/m, "a log line"],
];

/** Names what stands around the card, as far as that can be told. */
export function describeSurroundings(text: string, { start, end }: Span): string {
  const around = `${text.slice(0, start)}\n${text.slice(end)}`;
  return series(KINDS.filter(([pattern]) => pattern.test(around)).map(([, name]) => name));
}

export function keepOnlyCard(text: string, { start, end, source }: CardInText): Fix {
  const sides = Object.entries({ before: text.slice(0, start), after: text.slice(end) })
    .filter(([, part]) => part.trim() !== "")
    .map(([side, part]) => `${quote(part.trim().replace(/\s+/g, " "))} ${side} it`);
  return {
    title: "Keep only the card",
    edits: [{ start: 0, end: text.length, text: `${source}\n` }],
    isSuggested: true,
    drops: `This drops ${series(sides)}.`,
  };
}

/** Packaging that says nothing of its own, so that removing it is safe. */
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
