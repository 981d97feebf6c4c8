// Says what a text holds, before anything is written over it.
import { series } from "../common/words.ts";
import { blankPreamble } from "../json/decode.ts";
import type { Span } from "../json/edits.ts";
import { COMMENT } from "../json/literals.ts";
import { Place } from "../json/place.ts";
import { isObject, type Json, tryParse } from "../json/value.ts";
import { hasCardMarks, looseField } from "./card-marks.ts";
import { findCards } from "./find-cards.ts";
import { findCard, outlineAt } from "./find-in-text.ts";
import { cardsInside } from "./salvage.ts";

/** JSON that is no card, and a text that shows none. */
export const NO_CARD = "no card";

/** What the text holds in place of one card and nothing else, as in "this file holds …". Front matter is kept, and so is no obstacle. */
export function obstacleToWriting(text: string): string | undefined {
  const json = blankPreamble(text);
  const strict = tryParse(json);
  if (strict !== undefined) return inValue(typeof strict === "string" ? (tryParse(strict) ?? strict) : strict);
  if (isYaml(json)) return "YAML";
  const card = findCard(json);
  if (!card) return isOneValue(json) && json.includes("skills") ? undefined : NO_CARD;
  if (isClosedEarly(json, card)) return undefined;
  if (isOneValue(json)) return card.start === skipFiller(json, 0) ? undefined : "other JSON around a card";
  if (findCard(json.slice(card.end))) return "several cards";
  return `${describeSurroundings(json, card) || "other text"} beside the card`;
}

function inValue(value: Json): string | undefined {
  // A registry's record repeats enough of its card to pass for one.
  if (isObject(value) && hasCardMarks(value) && looseField(value, "skills") !== undefined) return undefined;
  const { cards } = findCards(value);
  if (cards.length > 1) return "several cards";
  const card = cards[0] ? Place.root(value).atPath(cards[0].path) : cardsInside(Place.root(value))[0];
  // Unwrapping drops the rest of the file, so a nested object must have skills to count.
  if (!card || (card.parent && isObject(card.value) && !card.at("skills").exists)) return NO_CARD;
  return hasNeighbours(card) ? `other JSON around the card in ${card.label}` : undefined;
}

export function hasNeighbours({ parent }: Place): boolean {
  return parent !== undefined && (parent.children().length > 1 || hasNeighbours(parent));
}

export function isYaml(text: string): boolean {
  const lines = text.slice(0, 5000).match(/^[ \t]*[^\s#].*/gm) ?? [];
  const [first = "", second = ""] = lines.map((line) => line.trim());
  return /^---(\s|$)/.test(first) || (/^[\w-]+:(\s[^{]*)?$/.test(first) && /^(- )?[\w-]+:(\s|$)|^- /.test(second));
}

/** White space and comments. */
const FILLER = new RegExp(String.raw`[\s\p{Cf}]+|${COMMENT}`, "guy");

export function skipFiller(text: string, start: number): number {
  let end = start;
  for (const [filler] of text.slice(start).matchAll(FILLER)) end += filler.length;
  return end;
}

/** Whether the text is a single object or list of objects, however faulty inside. */
export function isOneValue(text: string): boolean {
  const start = skipFiller(text, 0);
  const { end, isClosed, keys } = outlineAt(text, start);
  const opening = text[start]! + text[skipFiller(text, start + 1)]!;
  const isValue = opening === "[{" || (/^\{[^[]/.test(opening) && keys.length > 0);
  return isValue && (!isClosed || skipFiller(text, end) === text.length);
}

/** Whether the text is one card with a `}` too many, so that what seems to follow the card is the rest of it. */
export function isClosedEarly(text: string, { start, end }: Span): boolean {
  const rest = text.slice(end).trim();
  return (
    start === skipFiller(text, 0) && /^(\}|,?\s*"[^"\n]*"\s*:)/.test(rest) && isOneValue(text.slice(0, end - 1) + rest)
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
