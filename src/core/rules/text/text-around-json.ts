import { quote } from "../../common/words.ts";
import type { Fix } from "../../fixes/fix.ts";
import type { Span } from "../../json/edits.ts";
import { describeSurroundings, isClosedEarly, isOneValue, skipBlanks } from "../../text/contents.ts";
import { type CardInText, findCard } from "../../text/find-in-text.ts";
import type { Problem, Rule } from "../rule.ts";
import { errorStatusIn, type Frame, frameOf, keepOnlyCard } from "./surroundings.ts";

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
    // An HTTP error reply is left to the not-json rule.
    if (!card && errorStatusIn(json)) return;
    const frame = frameOf(json);
    const body = frame?.body ?? { start: 0, end: json.length };
    if (card && isClosedEarly(json, card)) report(closedEarly(json, card));
    else if (card && !isOneValue(json.slice(body.start, body.end))) report(surrounded(json, card));
    else if (frame) report(framed(json, frame));
  },
};

function firstLineFrom(text: string, offset: number): Span {
  const start = offset + text.slice(offset).search(/\S|$/);
  return { start, end: start + text.slice(start).search(/[\r\n]|$/) };
}

function closedEarly(text: string, { end }: CardInText): Problem {
  const brace = { start: end - 1, end };
  return {
    message:
      "This } ends the card, yet more of it follows, so clients cannot parse it. There is a } too many, here or above. Remove that one.",
    span: brace,
    // Had an inner object been closed early, the fields after it would end up a level too high.
    fix: () => ({ title: "Remove this }", edits: [{ ...brace, text: "" }], isSuggested: /\w/.test(text.slice(end)) }),
  };
}

function surrounded(text: string, card: CardInText): Problem {
  const fix = (): Fix => keepOnlyCard(text, card);
  const hasTextBefore = skipBlanks(text, 0) < card.start;
  const span = firstLineFrom(text, hasTextBefore ? 0 : card.end);
  if (hasTextBefore) span.end = Math.min(span.end, card.start);
  const line = text.slice(span.start, span.end).trim();
  if (!hasTextBefore && /^,?\s*\{(?! \[)/.test(line)) {
    return {
      message: "A second JSON document starts here, and clients expect a single one.",
      remedy: { kind: "check-each" },
      span,
      fix,
    };
  }
  const what = describeSurroundings(text, card) || `other text (${quote(line)})`;
  const where = card.isEscaped ? "is escaped inside a string, in" : hasTextBefore ? "comes with" : "is followed by";
  return {
    message: `The card ${where} ${what}, so clients cannot parse it. Keep only the card.`,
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
  return {
    message,
    span: firstLineFrom(text, 0),
    fix: () => (hasBody ? { title, edits, dropsSafely: true } : undefined),
  };
}
