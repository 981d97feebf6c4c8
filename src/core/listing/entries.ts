// Cuts a listing into the texts of its cards, each with the place that it came from.
import { blankBom, BOM } from "../json/decode.ts";
import { Lines } from "../json/lines.ts";
import { locate } from "../json/locate.ts";
import { isObject, type Json, pointerStep, tryParse } from "../json/value.ts";
import { findCards } from "./find-cards.ts";

export interface Entry {
  /** What follows the listing's name: `#/agents/3`, or `#L4` for a line. Empty when the text is one card. */
  fragment: string;
  /** As the listing writes it. */
  written: string;
  /** Whether that is a JSON string, with the card's text inside it. */
  isQuoted: boolean;
  /** Where it starts. */
  line: number;
  column: number;
  /** The agent's name, which stays when other cards come and go around it. */
  name?: string;
}

export const isJsonLinesName = (name: string): boolean => /\.(jsonl|ndjson)$/i.test(name);

export const cardTextOf = ({ written, isQuoted }: Entry): string =>
  isQuoted ? (JSON.parse(written) as string) : written;

/** A text in which no card is found is one entry, so that its check says what it is. */
export function entriesIn(text: string, isJsonLines = false): Entry[] {
  const value = isJsonLines ? undefined : tryParse(blankBom(text));
  if (value !== undefined || !(isJsonLines || looksLikeJsonLines(text))) return entriesOf(text, value, "", 1);
  return text.split("\n").flatMap((line, index) => entriesOnLine(line, index + 1));
}

/** One of the first two lines is a whole object, so that one broken line does not hide the format. */
function looksLikeJsonLines(text: string): boolean {
  const lines = blankBom(text)
    .trim()
    .split(/\s*\n\s*/, 2);
  return (
    lines.length > 1 && lines.every((line) => line.startsWith("{")) && lines.some((line) => isObject(tryParse(line)))
  );
}

export function entriesOnLine(text: string, line: number): Entry[] {
  // A byte order mark is the file's, and no fault of its first card.
  const written = text.slice(text.startsWith(BOM) ? 1 : 0, text.endsWith("\r") ? -1 : undefined);
  return written.trim() === "" ? [] : entriesOf(written, tryParse(written), `L${line}`, line);
}

function entriesOf(text: string, root: Json | undefined, anchor: string, firstLine: number): Entry[] {
  const cards = root === undefined ? [] : findCards(root);
  if (cards.length === 0 || (cards[0]!.path.length === 0 && isObject(root)))
    return [
      {
        fragment: anchor && `#${anchor}`,
        written: text,
        isQuoted: false,
        line: firstLine,
        column: 1,
        name: nameIn(root),
      },
    ];

  const lines = new Lines(text);
  const paths = cards.map(({ path }) => path);
  return locate(blankBom(text), paths).map(({ value: span }, index) => {
    const { path, value } = cards[index]!;
    const { line, column } = lines.rangeOf({ start: span.start, end: span.start });
    const isQuoted = typeof value === "string";
    return {
      fragment: `#${anchor}${path.map(pointerStep).join("")}`,
      written: text.slice(span.start, span.end),
      isQuoted,
      line: firstLine + line - 1,
      column,
      name: nameIn(isQuoted ? tryParse(value) : value),
    };
  });
}

const nameIn = (card: Json | undefined): string | undefined =>
  isObject(card) && typeof card.name === "string" ? card.name : undefined;
