import type { Place } from "./place.ts";

/** Visits every member at or under a place, leaving out those that `isSkipped` names and all that they hold. */
export function walk(place: Place, visit: (place: Place) => void, isSkipped?: (place: Place) => boolean): void {
  if (isSkipped?.(place)) return;
  visit(place);
  if (typeof place.value === "object") for (const child of place.children()) walk(child, visit, isSkipped);
}
