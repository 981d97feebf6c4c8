// Helpers for the guesses. Addresses and descriptions are only ever copied from the card.
import { visible } from "../../common/words.ts";
import type { Change } from "../../json/changes.ts";
import type { Place } from "../../json/place.ts";
import type { Json } from "../../json/value.ts";
import { fold } from "../../spec/spelling.ts";
import { type Fix, set } from "../fix.ts";

export const suggestion = (title: string, ...changes: Change[]): Fix => ({ title, changes, isSuggested: true });

const LONGEST_SHOWN = 200;

/** One `set` of a plain value, which the page lets people edit. */
export function filling(place: Place, value: Json | undefined): Fix | undefined {
  if (value === undefined) return undefined;
  const json = JSON.stringify(value);
  const shown = visible(json.length > LONGEST_SHOWN ? `${json.slice(0, LONGEST_SHOWN)}…` : json);
  return suggestion(place.exists ? `Change to ${shown}` : `Add "${place.name}": ${shown}`, set(place, value));
}

/** Missing, null, blank or an empty list. */
export function isVacant({ value }: Place): boolean {
  if (typeof value === "string") return value.trim() === "";
  return value == null || (Array.isArray(value) && value.length === 0);
}

/** The members with these folded names, in the order of the names. */
export function membersNamed(owner: Place, names: string[]): Place[] {
  const rankOf = ({ name }: Place): number => names.indexOf(fold(name));
  return owner
    .members()
    .filter((member) => rankOf(member) >= 0 && !isVacant(member))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

export const firstText = (places: Place[]): string | undefined => places.find((place) => place.hasText())?.text;

/** The strings of a list, or the one string that stands for a list. */
export const stringsOf = (place: Place): string[] =>
  (place.hasText() ? [place.value] : place.texts).filter((text) => text.trim() !== "");

/** Only the start of a text is read, which is enough for a name. */
const LONGEST_READ = 200;

/** The words of prose, camelCase, snake_case or kebab-case, in lower case. */
export function wordsOf(text: string): string[] {
  const spaced = text.slice(0, LONGEST_READ).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
