// Which of a card's values a fix would lose, and their text for the notes.
import type { Card } from "../card/card.ts";
import { kindNamed } from "../card/schemes.ts";
import { once } from "../common/once.ts";
import { visible } from "../common/words.ts";
import { blankPreamble } from "../json/decode.ts";
import type { TextEdit } from "../json/edits.ts";
import { locate } from "../json/locate.ts";
import { numbersWrittenDifferently } from "../json/literals.ts";
import { PlaceSet } from "../json/place-set.ts";
import { Place } from "../json/place.ts";
import { type Draft, placesIn } from "../json/render.ts";
import { isObject, type JsonObject } from "../json/value.ts";
import { fold } from "../spec/spelling.ts";
import { tablesOf } from "../spec/tables.ts";
import { SPEC_VERSIONS } from "../spec/versions.ts";
import { changesOf, type Fix } from "./fix.ts";

const SPEC_NAMES = new Set(SPEC_VERSIONS.flatMap(tablesOf).flatMap(({ fields }) => [...fields.keys()].map(fold)));

/** Whether the author chose this key, as with a scope or a vendor field. Removing such a key loses information. */
function isAuthorsKey({ key, parent, value }: Place): boolean {
  const isMisspelling = [...(parent?.spellings.get(parent.value as JsonObject)?.values() ?? [])].includes(String(key));
  const isShape =
    typeof key === "number" || isMisspelling || SPEC_NAMES.has(fold(key)) || /^(\$case|value|flow)$/.test(key);
  return !isShape && !(isObject(value) && kindNamed(key));
}

/** A scheme's `type` is not lost in a rewrite, since the other shapes give the kind as a key. */
const namesKind = ({ key, text }: Place): boolean =>
  (key === "type" || key === "$case") && kindNamed(text) !== undefined;

export class Losses {
  private readonly unequalNumbers = once(() => numbersWrittenDifferently(this.parsed.json));
  /** The objects that have a key twice, whose earlier value only the text holds. */
  private readonly withShadowed = new PlaceSet();

  constructor(private readonly parsed: Pick<Card, "json" | "root" | "shadowed">) {
    for (const { path } of parsed.shadowed) this.withShadowed.add(parsed.root.atPath(path).parent!);
  }

  /** The values that the fix loses. A replaced plain value does not count, as the notes give its old text. */
  of(fix: Fix): Place[] {
    const changes = changesOf(fix);
    const overwritten = changes.filter(
      ({ kind, at }) => kind === "remove" || (kind === "set" && typeof at.value === "object"),
    );
    if (overwritten.length === 0) return [];
    const drafts = changes.flatMap((change) => (change.kind === "set" ? [change.value] : []));
    const copied = new PlaceSet();
    const wrappers = new PlaceSet();
    for (const place of placesIn(drafts)) copied.add(place);
    // When a card is taken out of a wrapper, the wrapper's keys are no loss.
    for (const change of changes) {
      const inner = change.kind === "set" && !change.at.parent ? placesIn(change.value)[0] : undefined;
      if (inner) wrappers.addHoldersOf(inner);
    }
    const kept = once(() => wordsIn([drafts, fix.keptIn ?? []]));

    const lostIn = (place: Place, isNested: boolean): Place[] => {
      const { value } = place;
      if (value == null || copied.has(place) || namesKind(place)) return [];
      const losesName = isNested && isAuthorsKey(place) && !wrappers.has(place) && !kept().has(fold(place.name));
      if (this.withShadowed.has(place) || losesName) return [place];
      if (typeof value !== "object") return this.isAmong(value, kept()) ? [] : [place];
      const children = place.children();
      const lost = children.flatMap((child) => lostIn(child, true));
      return lost.length > 0 && children.every((child, index) => child === lost[index]) ? [place] : lost;
    };
    return overwritten.flatMap(({ at }) => lostIn(at, false));
  }

  private isAmong(value: string | number | boolean, words: Set<unknown>): boolean {
    if (typeof value === "number") return words.has(value) && !this.unequalNumbers().has(value);
    return value === "" || words.has(value);
  }
}

/** Every plain value and every key. */
function wordsIn(draft: Draft, words = new Set<unknown>()): Set<unknown> {
  if (draft instanceof Place) return wordsIn(draft.value ?? null, words);
  if (typeof draft !== "object" || draft === null) return words.add(draft);
  if (Array.isArray(draft)) for (const item of draft) wordsIn(item, words);
  else for (const key in draft) wordsIn(draft[key]!, words.add(key).add(fold(key)));
  return words;
}

/** 0.1's `credentials` may be a secret of any shape. */
const CREDENTIALS = /("credentials"\s*:\s*)"(?:[^"\\]|\\.)*"/g;

/** A value's whole text, on one line. */
export const asWritten = (json: string): string =>
  `\`${visible(
    json
      .replace(CREDENTIALS, "$1…")
      .split(/[\r\n]+/)
      .map((line) => line.trim())
      .join(" "),
  ).replaceAll("`", "'")}\``;

/** The text of many places, found in one pass. */
export function textsOf(text: string, places: Place[]): Map<Place, string> {
  const json = blankPreamble(text);
  const locations = locate(json, places);
  return new Map(
    places.map((place, index) => {
      const { start, end } = locations[index]!.value;
      return [place, asWritten(place.key === "credentials" ? "…" : json.slice(start, end))];
    }),
  );
}

/** The words that edits to a text cut out, in full. */
export function describeCuts(text: string, edits: TextEdit[]): string | undefined {
  const cuts = edits.filter((edit) => edit.text === "").map(({ start, end }) => text.slice(start, end).trim());
  const worded = cuts.filter((cut) => /[\p{L}\p{N}]/u.test(cut));
  return worded.length > 0 ? `That drops ${worded.map(asWritten).join(", ")}.` : undefined;
}
