import { changesOf, type Fix, jsonOf } from "../../fixes/fix.ts";
import { isVacant } from "../../fixes/guesses/parts.ts";
import { isAtOrUnder, type Json } from "../../json/value.ts";

/** A value of the card that a fix overwrites, and what it writes there. Both are JSON texts. */
export interface Replacement {
  label: string;
  before: string;
  after: string;
}

/** Filling a blank replaces nothing, and neither does putting the same value in another shape. */
export function replacementsBy(fix: Fix): Replacement[] {
  return changesOf(fix).flatMap((change) => {
    const { at } = change;
    if (change.kind !== "set" || !at.parent || isVacant(at)) return [];
    const after = jsonOf(change.value);
    const isReplaced =
      typeof at.value === "object"
        ? fix.changesAccess || fix.lost?.some(({ pointer }) => isAtOrUnder(pointer, at.pointer))
        : !holds(after, at.value!);
    return isReplaced ? { label: at.label, before: JSON.stringify(at.value), after: JSON.stringify(after) } : [];
  });
}

function holds(whole: Json, part: Json): boolean {
  if (typeof whole !== "object" || whole === null) return whole === part;
  return Object.entries(whole).some(([key, value]) => key === part || holds(value, part));
}
