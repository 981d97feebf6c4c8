// Says whether a text is one card and nothing else, so that `--write` never overwrites other content.
import { series } from "../common/words.ts";
import { blankPreamble } from "../json/decode.ts";
import type { Span } from "../json/edits.ts";
import { COMMENT } from "../json/literals.ts";
import { Place } from "../json/place.ts";
import { isObject, type Json, tryParse } from "../json/value.ts";
import { hasCardFields, looseField, otherFormatOf } from "./card-marks.ts";
import { findCards } from "./find-cards.ts";
import { findCard, scanBrackets } from "./find-in-text.ts";
import { cardsInside } from "./salvage.ts";

/** The obstacle for a text that holds no card. */
export const NO_CARD = "no card";

/** Completes "this file holds …" for any text but a single card. Front matter is allowed, since repairs keep it. */
export function obstacleToWriting(text: string): string | undefined {
  const json = blankPreamble(text);
  const strict = tryParse(json);
  if (strict !== undefined) return obstacleInJson(typeof strict === "string" ? (tryParse(strict) ?? strict) : strict);
  if (isYaml(json)) return "YAML";
  const card = findCard(json);
  if (!card) return isOneValue(json) && json.includes("skills") ? undefined : NO_CARD;
  if (isClosedEarly(json, card)) return undefined;
  if (isOneValue(json)) return card.start === skipBlanks(json, 0) ? undefined : "other JSON around a card";
  if (findCard(json.slice(card.end))) return "several cards";
  return `${describeSurroundings(json, card) || "other text"} beside the card`;
}

function obstacleInJson(value: Json): string | undefined {
  // A registry's record may repeat some fields of its card, so only an object with skills counts as the card itself.
  if (isObject(value) && hasCardFields(value) && looseField(value, "skills") !== undefined) return undefined;
  const format = isObject(value) && otherFormatOf(value);
  if (format) return format;
  const { cards } = findCards(value);
  if (cards.length > 1) return "several cards";
  const card = cards[0] ? Place.root(value).atPath(cards[0].path) : cardsInside(Place.root(value))[0];
  // Unwrapping drops the rest of the file, so a nested object must have skills to count.
  if (!card || (card.parent && isObject(card.value) && !card.at("skills").exists)) return NO_CARD;
  return hasSiblings(card) ? `other JSON around the card in ${card.label}` : undefined;
}

export function hasSiblings({ parent }: Place): boolean {
  return parent !== undefined && (parent.children().length > 1 || hasSiblings(parent));
}

export function isYaml(text: string): boolean {
  const lines = text.slice(0, 5000).match(/^[ \t]*[^\s#].*/gm) ?? [];
  const [first = "", second = ""] = lines.map((line) => line.trim());
  return /^---(\s|$)/.test(first) || (/^[\w-]+:(\s[^{]*)?$/.test(first) && /^(- )?[\w-]+:(\s|$)|^- /.test(second));
}

/** White space and comments. */
const BLANKS = new RegExp(String.raw`[\s\p{Cf}]+|${COMMENT}`, "guy");

export function skipBlanks(text: string, start: number): number {
  let end = start;
  for (const [filler] of text.slice(start).matchAll(BLANKS)) end += filler.length;
  return end;
}

/** Whether the text is a single object or list of objects, however faulty inside. */
export function isOneValue(text: string): boolean {
  const start = skipBlanks(text, 0);
  const { end, isClosed, keys } = scanBrackets(text, start);
  const opening = text[start]! + text[skipBlanks(text, start + 1)]!;
  const isValue = opening === "[{" || (/^\{[^[]/.test(opening) && keys.length > 0);
  return isValue && (!isClosed || skipBlanks(text, end) === text.length);
}

/** Whether the text is one card with a `}` too many, so that what seems to follow the card is the rest of it. */
export function isClosedEarly(text: string, { start, end }: Span): boolean {
  const rest = text.slice(end).trim();
  return (
    start === skipBlanks(text, 0) && /^(\}|,?\s*"[^"\n]*"\s*:)/.test(rest) && isOneValue(text.slice(0, end - 1) + rest)
  );
}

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
