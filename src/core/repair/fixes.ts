// How a repair is described. `json/changes.ts` carries it out.
import type { Place } from "../json/place.ts";
import type { TextEdit } from "../json/span.ts";
import { isObject, isSameJson } from "../json/value.ts";
import { preview } from "../words.ts";

/** JSON to write. A `Place` inside it is copied from the card's text, spelling and all. */
export type Draft = null | boolean | number | string | Place | Draft[] | { [key: string]: Draft };

export type Change =
  | { kind: "set"; at: Place; value: Draft }
  | { kind: "rename"; at: Place; key: string }
  | { kind: "remove"; at: Place }
  /** Turns a number into a string as it was typed: 1.10 must not become "1.1". */
  | { kind: "quote"; at: Place };

export type Fix = {
  title: string;
  /** The fix drops data or makes a likely guess, so it is offered but never applied in bulk. */
  isSuggested?: boolean;
  /** A sentence on what the card says now and no longer will. */
  drops?: string;
} & ({ changes: Change[] } | { edits: TextEdit[] });

export const set = (at: Place, value: Draft): Change => ({ kind: "set", at, value });
export const rename = (at: Place, key: string): Change => ({ kind: "rename", at, key });
export const remove = (at: Place): Change => ({ kind: "remove", at });

export function replaceWith(at: Place, value: string | boolean, isSuggested = false): Fix {
  return { title: `Change to ${JSON.stringify(value)}`, changes: [set(at, value)], isSuggested };
}

export function removal(at: Place, isSuggested = false): Fix {
  return { title: `Remove ${at.label}`, changes: [remove(at)], isSuggested };
}

/** A removal that loses something. */
export function discarding(at: Place): Fix {
  return { ...removal(at, true), drops: `Its value was ${preview(at.value!)}.` };
}

/** A value that is already at the destination wins. */
export function move(from: Place, to: Place): Fix | undefined {
  if (to.isSet) return isSameJson(from.value, to.value) ? removal(from) : discarding(from);
  return isObject(to.parent?.value)
    ? { title: `Move to ${to.label}`, changes: [remove(from), set(to, from)] }
    : undefined;
}
