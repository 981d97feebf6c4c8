import type { Place } from "./place.ts";

/** Every member at or under a place, leaving out those that `isSkipped` names and all that they hold. */
export function* descendantsOf(place: Place, isSkipped: (place: Place) => boolean = () => false): Generator<Place> {
  if (isSkipped(place)) return;
  yield place;
  if (typeof place.value === "object") for (const child of place.children()) yield* descendantsOf(child, isSkipped);
}
