// Splits a listing into the texts of its cards, each with its position.
import { MAX_LISTING_CONTAINERS, MAX_LISTING_ENTRIES } from "../common/limits.ts";
import { plural } from "../common/words.ts";
import { blankBom, BOM } from "../json/decode.ts";
import { locate } from "../json/locate.ts";
import { isObject, type Json, pointerStep, tryParse } from "../json/value.ts";
import { type Envelope, envelopeOf } from "./envelope.ts";
import { findCards } from "./find-cards.ts";

export interface Entry {
  /** What follows the listing's name: `#/agents/3`, or `#L4` for a line. Empty when the text is one card. */
  fragment: string;
  /** The entry's text, exactly as in the listing. */
  written: string;
  /** `written` is a JSON string with the card's text inside it. */
  isQuoted: boolean;
  line: number;
  column: number;
  /** The agent's name, which identifies the entry even if its position in the listing changes. */
  name?: string;
}

export const isJsonLinesName = (name: string): boolean => /\.(jsonl|ndjson)$/i.test(name);

export const cardTextOf = ({ written, isQuoted }: Entry): string =>
  isQuoted ? (JSON.parse(written) as string) : written;

export interface Listing {
  entries: Entry[];
  /** How many entries are declared to be something other than a card. */
  skipped: number;
  /** What stands around the entries. Absent for a single card, for JSON Lines and for broken JSON. */
  envelope?: Envelope;
  /** The keys at the top of a listing that is an object. */
  keys?: string[];
  /** An empty page has null or nothing in place of its list. */
  hasNoList?: boolean;
}

/** Its message names the limit. */
export class ListingError extends Error {}

/**
 * A text with no card in it becomes one entry, so that checking the entry reports what the text is.
 * `firstPageKeys` is given for a later page, since the page after the last has no card either.
 */
export function readListing(text: string, isJsonLines = false, firstPageKeys?: string[]): Listing {
  if (countContainers(text) > MAX_LISTING_CONTAINERS) throw tooMany(MAX_LISTING_CONTAINERS, "objects and lists");
  const value = isJsonLines ? undefined : tryParse(blankBom(text));
  if (firstPageKeys && isEmptyPage(value, firstPageKeys))
    return { entries: [], skipped: 0, envelope: envelopeOf(value!, []), hasNoList: listsIn(value).length === 0 };
  if (value !== undefined || !(isJsonLines || looksLikeJsonLines(text))) {
    const found = findCards(value ?? null);
    const listing = listingOf(text, value, "", 1, found);
    const paths = found.cards.map(({ path }) => path);
    if (listing.entries[0]?.fragment === "") return listing;
    return { ...listing, envelope: envelopeOf(value!, paths), keys: isObject(value) ? Object.keys(value) : [] };
  }
  const listing: Listing = { entries: [], skipped: 0 };
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = (text.indexOf("\n", start) + 1 || text.length + 1) - 1;
    const { entries, skipped } = readLine(text.slice(start, end), line);
    for (const entry of entries)
      if (listing.entries.push(entry) > MAX_LISTING_ENTRIES) throw tooMany(MAX_LISTING_ENTRIES, "entries");
    listing.skipped += skipped;
    start = end + 1;
  }
  return listing;
}

/**
 * Recognises the page after the last, in which every list is empty. Go writes an empty list as null, or leaves it out,
 * so a page with no list counts too, unless it has a key that the first page lacks, as an error does.
 */
function isEmptyPage(value: Json | undefined, firstPageKeys: string[]): boolean {
  const lists = listsIn(value);
  if (lists.length > 0) return lists.every(({ length }) => length === 0);
  if (!isObject(value) || findCards(value).cards.length > 0) return false;
  const known = new Set(firstPageKeys);
  return Object.keys(value).every((key) => known.has(key));
}

function listsIn(holder: Json | undefined, depth = 3): Json[][] {
  if (Array.isArray(holder)) return [holder];
  return isObject(holder) && depth > 0 ? Object.values(holder).flatMap((member) => listsIn(member, depth - 1)) : [];
}

const tooMany = (limit: number, what: string): ListingError =>
  new ListingError(
    `The listing has more than the limit of ${plural(limit, what, what)}. Write one card to a line in a .jsonl file, which may be of any size.`,
  );

function countContainers(text: string): number {
  let count = 0;
  for (const opening = /[{[]/g; opening.test(text);) count++;
  return count;
}

/** True if either of the first two lines is a whole object, so that one broken line does not hide the format. */
function looksLikeJsonLines(text: string): boolean {
  const [, ...lines] = /^(\{[^\n]*)\n\s*(\{[^\n]*)/.exec(blankBom(text).trimStart()) ?? [];
  return lines.some((line) => isObject(tryParse(line)));
}

export function readLine(text: string, line: number): Listing {
  // A byte order mark belongs to the file, and must not be reported as a fault of the first card.
  const written = text.slice(text.startsWith(BOM) ? 1 : 0, text.endsWith("\r") ? -1 : undefined);
  return written.trim() === "" ? { entries: [], skipped: 0 } : listingOf(written, tryParse(written), `L${line}`, line);
}

function listingOf(
  text: string,
  root: Json | undefined,
  anchor: string,
  firstLine: number,
  { cards, skipped } = findCards(root ?? null),
): Listing {
  if (cards.length > MAX_LISTING_ENTRIES) throw tooMany(MAX_LISTING_ENTRIES, "entries");
  const isWhole =
    cards.length === 0 ? skipped === 0 : cards.length === 1 && cards[0]!.path.length === 0 && isObject(root);
  if (isWhole) {
    const entry = { fragment: anchor && `#${anchor}`, written: text, isQuoted: false, line: firstLine, column: 1 };
    return { entries: [{ ...entry, name: nameIn(root) }], skipped };
  }
  const positionOf = positionsIn(text, firstLine);
  const located = locate(blankBom(text), cards).map(({ value: span }, index) => ({ ...cards[index]!, span }));
  // JavaScript orders numeric keys first, so sort the entries back into the order of the text.
  const entries = located
    .sort((a, b) => a.span.start - b.span.start)
    .map(({ path, value, span }): Entry => {
      const isQuoted = typeof value === "string";
      const place = anchor + path.map(pointerStep).join("");
      const name = nameIn(isQuoted ? tryParse(value) : value);
      return {
        fragment: place && `#${place}`,
        written: text.slice(span.start, span.end),
        isQuoted,
        name,
        ...positionOf(span.start),
      };
    });
  return { entries, skipped };
}

/** Call the result with rising offsets. Unlike `Lines`, it stores nothing per line, as a listing may have millions. */
function positionsIn(text: string, firstLine: number): (offset: number) => Pick<Entry, "line" | "column"> {
  let [at, line, lineStart] = [0, firstLine, Number(text.startsWith(BOM))];
  const endsLine = (index: number): boolean =>
    text[index] === "\n" || (text[index] === "\r" && text[index + 1] !== "\n");
  return (offset) => {
    for (; at < offset; at++) if (endsLine(at)) [line, lineStart] = [line + 1, at + 1];
    return { line, column: offset - lineStart + 1 };
  };
}

const nameIn = (card: Json | undefined): string | undefined =>
  isObject(card) && typeof card.name === "string" ? card.name : undefined;
