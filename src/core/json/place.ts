import { code } from "../common/words.ts";
import { isObject, type Json, type JsonObject, pointerStep, pointerSteps, type Step } from "./value.ts";

/** For each object that misnames a field: the field's real name, and the key that stands for it. */
export type Spellings = ReadonlyMap<JsonObject, ReadonlyMap<string, string>>;

const NO_SPELLINGS: Spellings = new Map();
/** Longer than a message ever shows of a key. */
const LONGEST_LABEL_STEP = 100;

export type TextPlace = Place & { readonly value: string };

/**
 * A position in a parsed card, and the value there if it has one.
 * Every step is safe on any value, so rules can read a broken card without guards.
 */
export class Place {
  private cachedPointer: string | undefined = undefined;

  private constructor(
    readonly value: Json | undefined,
    readonly parent: Place | undefined,
    readonly key: Step,
    readonly spellings: Spellings,
  ) {}

  static root(value: Json, spellings = NO_SPELLINGS): Place {
    return new Place(value, undefined, "", spellings);
  }

  /** The member with exactly this key or index. */
  at(key: Step): Place {
    const { value } = this;
    const matches = typeof key === "number" ? Array.isArray(value) : isObject(value);
    const member: unknown = matches ? (value as JsonObject)[key] : undefined;
    // All that an object inherits is a function, apart from `__proto__`.
    const isInherited = typeof member === "function" || member === Object.prototype;
    return new Place(isInherited ? undefined : (member as Json | undefined), this, key, this.spellings);
  }

  /** The member that stands for this field, however the card spells it. */
  field(name: string): Place {
    return this.at(this.keyOf(name));
  }

  /** The card's spelling of a field of this object. */
  keyOf(name: string): string {
    return this.spellings === NO_SPELLINGS ? name : (this.spellings.get(this.value as JsonObject)?.get(name) ?? name);
  }

  atPath(path: readonly Step[]): Place {
    return path.reduce<Place>((place, step) => place.at(step), this);
  }

  atPointer(pointer: string): Place {
    return pointerSteps(pointer).reduce<Place>(
      (place, step) => place.at(Array.isArray(place.value) ? Number(step) : step),
      this,
    );
  }

  items(most = Infinity): Place[] {
    const { value } = this;
    if (!Array.isArray(value)) return [];
    const items = value.length > most ? value.slice(0, most) : value;
    return items.map((item, index) => new Place(item, this, index, this.spellings));
  }

  members(): Place[] {
    return isObject(this.value) ? Object.keys(this.value).map((key) => this.at(key)) : [];
  }

  children(): Place[] {
    return Array.isArray(this.value) ? this.items() : this.members();
  }

  /** Whether this is a string with something in it. */
  hasText(): this is TextPlace {
    return typeof this.value === "string" && this.value !== "";
  }

  get text(): string | undefined {
    return this.hasText() ? this.value : undefined;
  }

  /** The non-empty strings of a list. */
  get texts(): string[] {
    return this.items().flatMap((item) => item.text ?? []);
  }

  get exists(): boolean {
    return this.value !== undefined;
  }

  /** Present and not null. */
  get isSet(): boolean {
    return this.value != null;
  }

  get name(): string {
    return String(this.key);
  }

  get root(): Place {
    return this.parent?.root ?? this;
  }

  get path(): Step[] {
    if (!this.parent) return [];
    const { path } = this.parent;
    path.push(this.key);
    return path;
  }

  get pointer(): string {
    return (this.cachedPointer ??= this.parent ? this.parent.pointer + pointerStep(this.key) : "");
  }

  /** How a message names this place, such as `skills[0].tags`. */
  get label(): string {
    if (!this.parent) return "The card";
    const whole = this.lastSteps(Infinity);
    return code(whole.length > 60 ? this.lastSteps(2) : whole);
  }

  private lastSteps(count: number): string {
    const { parent, key } = this;
    const isFirst = count === 1 || !parent!.parent;
    const before = isFirst ? "" : parent!.lastSteps(count - 1);
    return before + (typeof key === "number" ? `[${key}]` : (isFirst ? "" : ".") + key.slice(0, LONGEST_LABEL_STEP));
  }
}

export function nearestExisting(place: Place): Place {
  return place.exists || !place.parent ? place : nearestExisting(place.parent);
}

const LONGEST_POINTER = 2000;

/** A report may hold a thousand pointers, so under an absurdly long key it points at the object that has that key. */
export function reportedPointer(place: Place): string {
  return place.pointer.length <= LONGEST_POINTER ? place.pointer : reportedPointer(place.parent!);
}

/** Visits every member at or under a place, leaving out those that `isSkipped` names and all that they hold. */
export function walk(place: Place, visit: (place: Place) => void, isSkipped?: (place: Place) => boolean): void {
  if (isSkipped?.(place)) return;
  visit(place);
  if (typeof place.value === "object") for (const child of place.children()) walk(child, visit, isSkipped);
}
