import { type CardInText, findCard, outlineAt } from "../../card/find-in-text.ts";
import { COMMENT } from "../../json/literals.ts";
import type { Span } from "../../json/span.ts";
import type { Fix } from "../../repair/fixes.ts";
import { quote } from "../../words.ts";
import type { Problem, Rule } from "../rule.ts";
import { describeSurroundings, errorStatusIn, type Frame, frameOf, keepOnlyCard } from "./surroundings.ts";

export const textAroundJson: Rule<"text"> = {
  id: "text-around-json",
  needs: "text",
  severity: "error",
  summary: "Something stands before or after the JSON.",
  why: "A Markdown fence, what curl prints, a shell prompt, a log line or program code often gets copied along with a card. A client that met it would fail to parse the card. Removing a bare fence or bare headers is safe; removing anything else is suggested.",
  fixes: "safe",
  bad: { text: '```json\n{ "name": "Tide Tables" }\n```' },
  good: { card: {}, when: "The text is the card alone, as strict JSON in UTF-8." },
  check({ parsed }, report) {
    if (parsed.state !== "broken") return;
    const { json } = parsed;
    const card = findCard(json);
    // The not-json rule names a reply that failed.
    if (!card && errorStatusIn(json)) return;
    const frame = frameOf(json);
    const body = frame?.body ?? { start: 0, end: json.length };
    if (card && !isOneValue(json.slice(body.start, body.end))) report(surrounded(json, card));
    else if (frame) report(framed(json, frame));
  },
};

/** The json-syntax rule speaks for these. */
const FILLER = new RegExp(String.raw`[\s\p{Cf}]+|${COMMENT}`, "guy");

function skipFiller(text: string, start: number): number {
  let end = start;
  for (const [filler] of text.slice(start).matchAll(FILLER)) end += filler.length;
  return end;
}

/** Whether the text is a single object or list of objects, however faulty inside. */
function isOneValue(text: string): boolean {
  const start = skipFiller(text, 0);
  const { end, isClosed, keys } = outlineAt(text, start);
  const opening = text[start]! + text[skipFiller(text, start + 1)]!;
  const isValue = opening === "[{" || (/^\{[^[]/.test(opening) && keys.length > 0);
  return isValue && (!isClosed || skipFiller(text, end) === text.length);
}

function firstLineFrom(text: string, offset: number): Span {
  const start = offset + text.slice(offset).search(/\S|$/);
  return { start, end: start + text.slice(start).search(/[\r\n]|$/) };
}

function surrounded(text: string, card: CardInText): Problem {
  const fix = (): Fix => keepOnlyCard(text, card);
  const hasTextBefore = skipFiller(text, 0) < card.start;
  const span = firstLineFrom(text, hasTextBefore ? 0 : card.end);
  if (hasTextBefore) span.end = Math.min(span.end, card.start);
  const line = text.slice(span.start, span.end).trim();
  if (!hasTextBefore && /^,?\s*\{(?! \[)/.test(line)) {
    return {
      message: `A second JSON document starts here, and clients expect a single one. If each stands on one line, \`cardlens check --each\` checks them all.`,
      span,
      fix,
    };
  }
  const what = describeSurroundings(text, card) || `other text (${quote(line)})`;
  const where = card.isEscaped ? "is escaped inside a string, in" : hasTextBefore ? "comes with" : "is followed by";
  const otherCause = !hasTextBefore && /^[,"}\]]/.test(line) ? ", or look above for a } too many" : "";
  return {
    message: `The card ${where} ${what}, so clients cannot parse it. Keep only the card${otherCause}.`,
    span,
    fix,
  };
}

const FRAMES: Record<Frame["kind"], { message: string; title: string }> = {
  headers: {
    message: "The text starts with HTTP response headers, as curl -i prints them. Keep only the body.",
    title: "Remove the HTTP headers",
  },
  fence: {
    message: "The card is inside a Markdown code fence, which is not JSON. Keep only what is between the fence lines.",
    title: "Remove the fence",
  },
};

function framed(text: string, { kind, body }: Frame): Problem {
  const { message, title } = FRAMES[kind];
  const edits = [
    { start: 0, end: body.start, text: "" },
    { start: body.end, end: text.length, text: "" },
  ];
  const hasBody = text.slice(body.start, body.end).trim() !== "";
  return { message, span: firstLineFrom(text, 0), fix: () => (hasBody ? { title, edits } : undefined) };
}
