// Values that no call depends on.
import type { Card } from "../card/card.ts";
import type { Place } from "../json/place.ts";
import { canonicalText, isSameJson, type Json } from "../json/value.ts";
import { preview } from "../words.ts";
import type { Difference } from "./change.ts";
import { pairUp } from "./pair-up.ts";

/** A flag that is written as a string still says what its author meant. */
export const isOn = ({ value }: Place): boolean =>
  value === true || /^true$/i.test(typeof value === "string" ? value : "");

const isEmpty = (value: Json | undefined): boolean =>
  value == null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);

/** The order of a list says nothing, and neither does an empty value. */
function isSameDetail({ value: a }: Place, { value: b }: Place): boolean {
  if (isSameJson(a, b) || (isEmpty(a) && isEmpty(b))) return true;
  const inOrder = (list: Json[]): string => list.map(canonicalText).sort().join();
  return Array.isArray(a) && Array.isArray(b) && inOrder(a) === inOrder(b);
}

export function detailChanged(before: Place, after: Place): Difference[] {
  if (isSameDetail(before, after)) return [];
  function describe(): string {
    if (isEmpty(after.value)) return `${before.label} is gone. It was ${preview(before.value!)}.`;
    const was = isEmpty(before.value) ? "" : ` It was ${preview(before.value!)}.`;
    return `${after.label} is now ${preview(after.value!)}.${was}`;
  }
  return [{ kind: "detail-changed", before, after, describe }];
}

export const detailsChanged = (before: Place, after: Place, fields: string[]): Difference[] =>
  fields.flatMap((name) => detailChanged(before.field(name), after.field(name)));

/** Finds the differences in the fields that are no part of A2A, for any two objects of these cards. */
export function ownFieldsOf(old: Card, next: Card): (before: Place, after: Place) => Difference[] {
  const [olds, news] = [ownFieldsByObject(old), ownFieldsByObject(next)];
  return (before, after) => {
    const [had, has] = [olds.get(before.value), news.get(after.value)];
    if (!had && !has) return [];
    const { kept, removed, added } = pairUp(had ?? [], has ?? [], ({ key }) => key);
    return [...kept.map(([place]) => place), ...removed, ...added].flatMap(({ key }) =>
      detailChanged(before.at(key), after.at(key)),
    );
  };
}

function ownFieldsByObject({ unknownKeys }: Card): Map<unknown, Place[]> {
  const byObject = new Map<unknown, Place[]>();
  for (const { place, meaning } of unknownKeys) {
    if (meaning.kind !== "unknown") continue;
    const owner = place.parent!.value;
    if (byObject.has(owner)) byObject.get(owner)!.push(place);
    else byObject.set(owner, [place]);
  }
  return byObject;
}
