// Reads what stands around a listing's entries, in its body and its headers, as one flat list of values.
import { MAX_NESTING } from "../common/limits.ts";
import { code } from "../common/words.ts";
import { Place } from "../json/place.ts";
import { isObject, type Json, type Step, tryParse } from "../json/value.ts";
import { isOtherEntry } from "./find-cards.ts";

export interface EnvelopeValue {
  /** Its key as written, or its header's name. */
  name: string;
  /** The words of that name, in lower case with spaces between them: `nextPageToken` gives "next page token". */
  words: string;
  /** The same for the objects that hold it. */
  holderWords: string;
  /** Numbers and flags that were sent as text, as all headers are, have their own type here. */
  value: null | boolean | number | string;
  text: string;
  isHeader: boolean;
  label: () => string;
}

export interface Envelope {
  values: EnvelopeValue[];
  /** How many entries the page has, whether they are cards or not. */
  entryCount: number;
}

/** No name that is known is longer, and a long name would cost time for each value inside it. */
const LONGEST_NAME = 100;
/** Past this many, the values are only counted, and suggest more for that alone. */
const MOST_VALUES = 10_000;

function wordsOf(name: string): string {
  const spaced = name.slice(0, LONGEST_NAME).replace(/([a-z\d])([A-Z])/g, "$1 $2");
  return (spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(" ");
}

function typed(value: EnvelopeValue["value"]): Pick<EnvelopeValue, "value" | "text"> {
  const text = String(value ?? "").trim();
  if (/^(true|false)$/i.test(text)) return { value: text.toLowerCase() === "true", text };
  return { value: /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text || null, text };
}

export function headerValues(headers: Record<string, string>): EnvelopeValue[] {
  return Object.entries(headers).flatMap(([name, value]): EnvelopeValue[] => {
    const label = (): string => `the header ${code(name)}`;
    const fields = /pag(ing|ination)/.test(name) ? tryParse(value) : undefined;
    if (isObject(fields))
      return envelopeOf(fields, []).values.map((each) => ({ ...each, label: () => `${each.label()} in ${label()}` }));
    return [{ name, words: wordsOf(name.replace(/^x-/, "")), holderWords: "", ...typed(value), isHeader: true, label }];
  });
}

/** `cardPaths` are in the order of the listing. */
export function envelopeOf(listing: Json, cardPaths: Step[][]): Envelope {
  const root = Place.root(listing);
  const entriesByHolder = entriesIn(root, cardPaths);
  const envelope: Envelope = { values: [], entryCount: 0 };

  let unread = 0;

  function visit(place: Place, name: string, holderWords: string, depth: number): void {
    const { value = null } = place;
    if (typeof value !== "object" || value === null) {
      const label = (): string => place.label;
      if (envelope.values.length === MOST_VALUES) unread++;
      else envelope.values.push({ name, words: wordsOf(name), holderWords, ...typed(value), isHeader: false, label });
      return;
    }
    const entries = entriesByHolder.get(value);
    if (entries && Array.isArray(value)) envelope.entryCount += value.length;
    else if (depth > 0 && isObject(value) && isOtherEntry(value)) envelope.entryCount++;
    else if (depth > MAX_NESTING) unread++;
    else if (Array.isArray(value)) {
      // The first item of a list of plain values stands for all of them.
      for (const [index, item] of value.entries())
        if (index === 0 || (item && typeof item === "object")) visit(place.at(index), name, holderWords, depth + 1);
    } else {
      envelope.entryCount += entries?.size ?? 0;
      // A link such as {"rel": "next", "href": "…"} is named by its relation.
      const relation = place.at("rel").text;
      const inner = `${holderWords} ${wordsOf(relation ?? name)}`.trim().slice(-LONGEST_NAME);
      for (const member of place.members())
        if (!entries?.has(member.key) && member.key !== "rel") visit(member, member.name, inner, depth + 1);
    }
  }
  visit(root, "", "", 0);
  const label = (): string => "the number of values around the entries that were too many to read";
  if (unread > 0)
    envelope.values.push({ name: "", words: "more", holderWords: "", ...typed(unread), isHeader: false, label });
  return envelope;
}

/** A card's entry is the item of the innermost list around it, or else the member where it parts from its neighbours. */
function entriesIn(root: Place, cardPaths: Step[][]): Map<Json | undefined, Set<Step>> {
  const entriesByHolder = new Map<Json | undefined, Set<Step>>();
  cardPaths.forEach((path, index) => {
    const neighbours = [cardPaths[index - 1], cardPaths[index + 1]].filter((other) => other !== undefined);
    const partings = neighbours.map((other) => path.findIndex((step, at) => step !== other[at]));
    const inList = path.findLastIndex((step) => typeof step === "number");
    const depth = inList >= 0 ? inList : partings.length > 0 ? Math.max(0, ...partings) : path.length - 1;
    const holder = root.atPath(path.slice(0, depth)).value;
    entriesByHolder.set(holder, (entriesByHolder.get(holder) ?? new Set<Step>()).add(path[depth]!));
  });
  return entriesByHolder;
}
