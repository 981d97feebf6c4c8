// One walk over a card along the field tables. It gathers what rules would otherwise each search for.
import { PlaceSet } from "../json/place-set.ts";
import { Place, type TextPlace } from "../json/place.ts";
import { isObject, type JsonObject } from "../json/value.ts";
import { type Field, type Shape, type Table, tableNamed } from "../spec/tables.ts";
import { counterpartOf, LEGACY, type SpecVersion, traitsOf } from "../spec/versions.ts";
import { type Meaning, meaningOf } from "./names.ts";
import { inMemoryCase, type Scheme, schemeAs, schemeTable, WRAPPERS } from "./schemes.ts";

/** A key that its object's table does not have. */
export interface UnknownKey {
  place: Place;
  table: Table;
  meaning: Meaning;
  /** For a misnamed field: whether the object also has it under another key. */
  repeatsField: boolean;
  /** For a misnamed field: whether the object is invalid without it. */
  isNeeded: boolean;
}

export interface CardFields {
  /** From here, `field` finds a field under the card's own spelling of it. */
  root: Place;
  unknownKeys: UnknownKey[];
  schemes: Scheme[];
  /** The card's objects that have a field table, except skills and interfaces, of which there can be very many. */
  objects: { place: Place; table: Table }[];
  strings: Record<NonNullable<Field["format"]>, TextPlace[]>;
  /** Parts that the judged version's clients skip. Nothing inside them can make the card invalid. */
  skipped: PlaceSet;
}

export function readFields(value: JsonObject, version: SpecVersion, isHybrid: boolean): CardFields {
  const first = new FieldWalk(Place.root(value), version, isHybrid);
  // Places never change, so a card with misnamed fields is walked again from a root that knows them.
  const walk = first.spellings.size > 0 ? new FieldWalk(Place.root(value, first.spellings), version, isHybrid) : first;
  return walk.found;
}

/** The objects in which a hybrid card carries 0.3 fields beside the 1.0 ones. */
const SHARED_BY_HYBRIDS = new Set(["AgentCard", "AgentCapabilities", "AgentSkill"]);

const holdsObjects = ({ table, entry }: Shape): boolean => (entry ? holdsObjects(entry) : table !== undefined);

class FieldWalk {
  readonly found: CardFields;
  readonly spellings = new Map<JsonObject, Map<string, string>>();

  constructor(
    root: Place,
    private readonly version: SpecVersion,
    private readonly isHybrid: boolean,
  ) {
    const strings = { link: [], authUrl: [], mediaType: [] };
    this.found = { root, unknownKeys: [], schemes: [], objects: [], strings, skipped: new PlaceSet() };
    this.visitObject(root, tableNamed(version, "AgentCard"));
  }

  private visitObject(place: Place, table: Table, ignoredKey?: string): void {
    const object = place.value;
    if (!isObject(object)) return;
    if (table.name !== "AgentSkill" && table.name !== "AgentInterface") this.found.objects.push({ place, table });
    const older = this.isHybrid && SHARED_BY_HYBRIDS.has(table.name) ? tableNamed(LEGACY, table.name) : undefined;
    for (const key in object) {
      const field = table.fields.get(key);
      const olderField = field ? undefined : older?.fields.get(key);
      if (olderField) this.found.skipped.add(place.at(key));
      if (field ?? olderField) this.visitField(place.at(key), (field ?? olderField)!);
      else if (key !== ignoredKey) this.visitUnknownKey(place, object, key, table);
    }
  }

  private visitUnknownKey(owner: Place, object: JsonObject, key: string, table: Table): void {
    const place = owner.at(key);
    // The scheme-shape rule reports the JS SDK's in-memory form of a flow.
    if (table.name === "OAuthFlows" && inMemoryCase(place)) return;

    const isFree = (name: string): boolean => !Object.hasOwn(object, name) && !this.spellings.get(object)?.has(name);
    const meaning = meaningOf(key, place.value!, table, (field) => isFree(field.name));
    const name = "field" in meaning ? meaning.field.name : meaning.kind === "other-version" ? meaning.name : key;
    const repeatsField = name !== key && !isFree(name);
    const isNeeded = "field" in meaning && !repeatsField && Boolean(meaning.field.required ?? table.exactlyOne);
    this.found.unknownKeys.push({ place, table, meaning, repeatsField, isNeeded });
    if (meaning.kind === "unknown") return;

    if (!isNeeded) this.found.skipped.add(place);
    if (repeatsField || name === key) return;
    this.spellings.set(object, (this.spellings.get(object) ?? new Map<string, string>()).set(name, key));
    if ("field" in meaning) this.visitField(place, meaning.field);
  }

  private visitField(place: Place, { shape, format }: Field): void {
    if (format) {
      for (const item of shape.entry ? place.items() : [place])
        if (item.hasText()) this.found.strings[format].push(item);
    } else if (holdsObjects(shape)) this.visitValue(place, shape);
  }

  private visitValue(place: Place, { kind, table, entry }: Shape): void {
    if (entry) for (const member of kind === "array" ? place.items() : place.members()) this.visitValue(member, entry);
    else if (table!.name === "SecurityScheme") this.visitScheme(place);
    // An entry with no `schemes` is in 0.3 shape, and its keys are the names of schemes.
    else if (table!.name !== "SecurityRequirement" || isObject(place.at("schemes").value))
      this.visitObject(place, table!);
  }

  private visitScheme(place: Place): void {
    const { version } = this;
    const { wrapsSchemes } = traitsOf(version);
    const scheme = schemeAs(version, place);
    const { form } = scheme;
    this.found.schemes.push(scheme);
    if (!form) return;
    const { shape, kind, body } = form;
    if (shape === "wrapped" && wrapsSchemes) return this.visitObject(place, tableNamed(version, "SecurityScheme"));
    if (shape === "typed" && this.isHybrid) this.found.skipped.add(place);
    // The scheme-shape rule reports a wrapper beside `type`, so it is no unknown key.
    if (shape === "both" && body === place) return this.visitObject(body, schemeTable(version, kind), WRAPPERS[kind]);
    const isTyped = shape === "typed" || (shape === "bare" && !body.at("location").exists);
    this.visitObject(body, schemeTable(isTyped === wrapsSchemes ? counterpartOf(version) : version, kind));
  }
}
