// One walk over a card along the field tables. It gathers what rules would otherwise each search for.
import { isObject, type JsonObject } from "../json/value.ts";
import type { Place, TextPlace } from "../json/place.ts";
import { type Field, type FieldType, isList, isRef, type SpecVersion, type Table, tableNamed } from "../spec/tables.ts";
import { type Meaning, meaningOf } from "./names.ts";
import { inMemoryCase, readScheme, type Scheme, schemeTable, WRAPPERS } from "./schemes.ts";

/** A key that its object's table does not have. */
export interface Stranger {
  place: Place;
  table: Table;
  meaning: Meaning;
  /** For a misnamed field: whether the object also has it under another key. */
  isSpare: boolean;
  /** For a misnamed field: whether the object is invalid without it. */
  isNeeded: boolean;
}

/** The objects in which a hybrid card carries 0.3 fields beside the 1.0 ones. */
const SHARED_BY_HYBRIDS = new Set(["AgentCard", "AgentCapabilities", "AgentSkill"]);

export class Survey {
  readonly strangers: Stranger[] = [];
  readonly schemes: Scheme[] = [];
  readonly strings: Record<NonNullable<Field["format"]>, TextPlace[]> = { link: [], signInUrl: [], mediaType: [] };
  /** Parts that the judged version's clients skip, so that nothing inside them can make the card invalid. */
  readonly skipped = new Set<string>();

  constructor(
    root: Place,
    private readonly version: SpecVersion,
    private readonly isHybrid: boolean,
  ) {
    this.visitObject(root, tableNamed(version, "AgentCard"));
  }

  private visitObject(place: Place, table: Table): void {
    const object = place.value;
    if (!isObject(object)) return;
    const older = this.isHybrid && SHARED_BY_HYBRIDS.has(table.name) ? tableNamed("0.3", table.name) : undefined;
    for (const key in object) {
      const field = table.fields.get(key);
      const olderField = field ? undefined : older?.fields.get(key);
      if (olderField) this.skipped.add(place.at(key).pointer);
      if (field ?? olderField) this.visitField(place, key, (field ?? olderField)!);
      else this.meetStranger(place, object, key, table);
    }
  }

  private meetStranger(owner: Place, object: JsonObject, key: string, table: Table): void {
    const place = owner.at(key);
    // The scheme-shape rule speaks for the JS SDK's in-memory form of a flow.
    if (table.name === "OAuthFlows" && inMemoryCase(place)) return;

    const isFree = (name: string): boolean => !owner.field(name).exists;
    const meaning = meaningOf(key, place.value!, table, (field) => isFree(field.name));
    const name = "field" in meaning ? meaning.field.name : meaning.kind === "foreign" ? meaning.name : key;
    const isSpare = name !== key && !isFree(name);
    const isNeeded = "field" in meaning && !isSpare && Boolean(meaning.field.required ?? table.exactlyOne);
    this.strangers.push({ place, table, meaning, isSpare, isNeeded });
    if (meaning.kind === "unknown") return;

    if (!isNeeded) this.skipped.add(place.pointer);
    if (isSpare || name === key) return;
    owner.spellings.set(object, (owner.spellings.get(object) ?? new Map<string, string>()).set(name, key));
    if ("field" in meaning) this.visitField(owner, key, meaning.field);
  }

  private visitField(owner: Place, key: string, field: Field): void {
    const { type, format } = field;
    if (format) {
      const place = owner.at(key);
      for (const item of isList(type) ? place.items() : [place]) if (item.hasText()) this.strings[format].push(item);
    } else if (typeof type !== "string") this.visitValue(owner.at(key), type, field.table.version);
  }

  private visitValue(place: Place, type: FieldType, version: SpecVersion): void {
    if (typeof type === "string") return;
    if (isRef(type)) {
      if (type.ref === "SecurityScheme") this.visitScheme(place);
      // An entry with no `schemes` is in 0.3 shape, and its keys are the names of schemes.
      else if (type.ref !== "SecurityRequirement" || isObject(place.at("schemes").value)) {
        this.visitObject(place, tableNamed(version, type.ref));
      }
      return;
    }
    const inner = isList(type) ? type.list : type.map;
    if (inner === "string") return;
    for (const member of isList(type) ? place.items() : place.members()) this.visitValue(member, inner, version);
  }

  private visitScheme(place: Place): void {
    const scheme = readScheme(place, this.version);
    this.schemes.push(scheme);
    if (!scheme.form) return;
    const { shape, kind, body } = scheme.form;
    if (shape === "wrapped" && this.version === "1.0") {
      return this.visitObject(place, tableNamed("1.0", "SecurityScheme"));
    }
    if (shape === "typed" && this.isHybrid) this.skipped.add(place.pointer);
    if (shape === "both" && body === place) {
      // Read as 0.3, the wrapper is the scheme-shape rule's business and no unknown field.
      const known = this.strangers.length;
      this.visitObject(body, schemeTable("0.3", kind));
      const met = this.strangers.splice(known);
      for (const stranger of met) if (stranger.place.key !== WRAPPERS[kind]) this.strangers.push(stranger);
      return;
    }
    const isTyped = shape === "typed" || (shape === "bare" && !body.at("location").exists);
    this.visitObject(body, schemeTable(isTyped ? "0.3" : "1.0", kind));
  }
}
