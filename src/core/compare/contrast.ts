// Words for two values that differ. A message cuts a long value short, and must keep the part that differs.
import { code, LONGEST_QUOTE, quote } from "../common/words.ts";
import type { Place } from "../json/place.ts";

/** Masks the cards' secrets. It runs before a value is cut, since a secret's end alone is not recognised. */
export type Hide = (text: string) => string;

/** A difference that starts later than this might be cut off. */
const LATEST_START = 50;
const CONTEXT = 25;

function fromDifference(before: string, after: string): [string, string] {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const fitsWhole = Math.max(before.length, after.length) <= LONGEST_QUOTE;
  if (fitsWhole || same <= LATEST_START) return [before, after];
  return [`…${before.slice(same - CONTEXT)}`, `…${after.slice(same - CONTEXT)}`];
}

export const quoteBoth = (before: string, after: string, hide: Hide): string[] =>
  fromDifference(hide(before), hide(after)).map(quote);

export function describeChange(before: Place, after: Place, hide: Hide): string {
  const textOf = ({ value }: Place): string => hide(JSON.stringify(value) ?? "");
  const [was, is] = fromDifference(textOf(before), textOf(after)).map(code);
  if (!after.exists) return `${before.label} is gone. It was ${was}.`;
  return `${after.label} is now ${is}.${before.exists ? ` It was ${was}.` : ""}`;
}
