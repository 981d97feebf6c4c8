import type { Place } from "./place.ts";
import type { Step } from "./value.ts";

/**
 * A set of places in one card. They are told apart by the object that holds them, and not by pointer: a pointer
 * repeats every key above it, so one very long key would make each look-up under it slow.
 */
export class PlaceSet {
  private readonly keysByHolder = new Map<unknown, Set<Step>>();

  get isEmpty(): boolean {
    return this.keysByHolder.size === 0;
  }

  add(place: Place): this {
    const [holder, key] = identityOf(place);
    this.keysByHolder.set(holder, (this.keysByHolder.get(holder) ?? new Set<Step>()).add(key));
    return this;
  }

  /** Adds every object and list that the place lies in. */
  addHoldersOf({ parent }: Place): void {
    if (parent && !this.has(parent)) this.add(parent).addHoldersOf(parent);
  }

  has(place: Place): boolean {
    if (this.isEmpty) return false;
    const [holder, key] = identityOf(place);
    return this.keysByHolder.get(holder)?.has(key) ?? false;
  }

  /** Whether the set has this place, or one that holds it. */
  covers(place: Place | undefined): boolean {
    return place !== undefined && !this.isEmpty && (this.has(place) || this.covers(place.parent));
  }
}

function identityOf({ parent, key }: Place): [holder: unknown, key: Step] {
  if (!parent) return [undefined, key];
  if (typeof parent.value === "object" && parent.value !== null) return [parent.value, key];
  // Under a missing object, use the nearest object that exists and the steps from there.
  const [holder, steps] = identityOf(parent);
  return [holder, `${steps}\0${key}`];
}
