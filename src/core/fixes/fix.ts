// How a repair is described. `json/changes.ts` carries it out.
import type { Change } from "../json/changes.ts";
import type { TextEdit } from "../json/edits.ts";
import { Place } from "../json/place.ts";
import type { Draft } from "../json/render.ts";
import { isObject, isSameJson, type Json } from "../json/value.ts";

export type Fix = Vetting & {
  title: string;
  /** The fix guesses or drops something, so it is applied only on request. */
  isSuggested?: boolean;
  /** The places that still hold the values that the fix removes. */
  keptIn?: Place[];
  /** What it removes is obsolete, or said elsewhere in other words. It is listed all the same. */
  dropsSafely?: boolean;
  /** A sentence on a loss that the changes themselves do not show. */
  drops?: string;
  /** The card's layout cannot express the fix. After an upgrade, the same rule gives the changes. */
  needsUpgrade?: true;
} & ({ changes: Change[] } | { edits: TextEdit[] });

/** What `vetFixes` finds out about a fix. */
export interface Vetting {
  /** The values that the card no longer holds afterwards. */
  lost?: Place[];
  changesAccess?: boolean;
  /** A caller who was refused gets in. */
  opensAccess?: boolean;
  /** A valid card turns invalid. */
  exposesError?: boolean;
  /** A client that works now would call another address. */
  reroutes?: boolean;
}

export const set = (at: Place, value: Draft): Change => ({ kind: "set", at, value });
export const rename = (at: Place, key: string): Change => ({ kind: "rename", at, key });
export const remove = (at: Place): Change => ({ kind: "remove", at });

/** Leaves a value that is right already as it was typed. */
export const setIfDifferent = (at: Place, value: Draft): Change[] =>
  isSameJson(at.value, jsonOf(value)) ? [] : [set(at, value)];

export function jsonOf(draft: Draft): Json {
  if (draft instanceof Place) return draft.value ?? null;
  if (typeof draft !== "object" || draft === null) return draft;
  if (Array.isArray(draft)) return draft.map(jsonOf);
  return Object.fromEntries(Object.entries(draft).map(([key, value]) => [key, jsonOf(value)]));
}

export const membersOf = (object: Place): Record<string, Draft> =>
  Object.fromEntries(object.members().map((member) => [member.name, member]));

export function replaceWith(at: Place, value: string | boolean, isSuggested = false): Fix {
  return { title: `Change to ${JSON.stringify(value)}`, changes: [set(at, value)], isSuggested };
}

/** Safe only when `duplicate` holds the same values, or there is nothing to lose. */
export function removal(at: Place, duplicate?: Place): Fix {
  return { title: `Remove ${at.label}`, changes: [remove(at)], keptIn: duplicate && [duplicate] };
}

/** A removal that loses a value, and so is only suggested. */
export function discarding(at: Place): Fix {
  return { ...removal(at), isSuggested: true, lost: [at] };
}

/** A value that is already at the destination wins. */
export function move(from: Place, to: Place): Fix | undefined {
  if (to.isSet) return isSameJson(from.value, to.value) ? removal(from, to) : discarding(from);
  return isObject(to.parent?.value)
    ? { title: `Move to ${to.label}`, changes: [remove(from), set(to, from)] }
    : undefined;
}

export const changesOf = (fix: Fix): Change[] => ("changes" in fix ? fix.changes : []);
