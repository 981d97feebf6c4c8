// The part of a card that a signer puts under its signature, and the part that it leaves out.
import type { Place } from "../json/place.ts";
import { isObject, type Json, kindOf } from "../json/value.ts";
import { snakeCase } from "../spec/spelling.ts";
import { type Field, type FieldType, isList, isRef, kindOfType, tableFor } from "../spec/tables.ts";
import type { SpecVersion } from "../spec/versions.ts";

export interface Projection {
  version: SpecVersion;
  keepsUnknown?: true;
  /** Follow the SDKs: read snake_case, keep one field of a oneof, and drop every empty value at any depth. */
  isSdk?: true;
  /** Whether a field at this value is left out, with no loss of meaning. */
  isDefault(field: Field, value: Json): boolean;
}

export interface Projected {
  value: Json;
  /** Pointers to what could be added or removed without breaking the signature. */
  uncovered: string[];
}

const isEmpty = (value: Json): boolean =>
  value === "" || value === null || (typeof value === "object" && Object.keys(value).length === 0);

/** A2A 1.0 §8.4.1: drop a default value, unless the field is required or has explicit presence, as messages do. */
export function isProtobufDefault({ required, presence, type, default: usual }: Field, value: Json): boolean {
  if (required || presence || usual !== undefined || type === "object" || isRef(type)) return false;
  return kindOf(value) === kindOfType(type) && (value === false || isEmpty(value));
}

/** An empty value can matter: if the key is present, Python 1.x neither converts the 0.3 field nor uses a default. */
function mattersEvenIfEmpty({ name, parent }: Place, field: Field | undefined): boolean {
  if (name === "securityRequirements") return parent!.at("security").items().length > 0;
  return field !== undefined && (field.required === true || field.default !== undefined);
}

export function project(card: Place, projection: Projection): Projected {
  const { version, keepsUnknown, isSdk } = projection;
  const uncovered: string[] = [];

  /** Undefined when the value is left out. */
  function visit(place: Place, type: FieldType | undefined): Json | undefined {
    const known = uncovered.length;
    const value = rebuild(place, type);
    if (!isSdk || !place.parent || !isEmpty(value)) return value;
    // For a list or map whose entries were all dropped, point to those entries, which is more precise.
    const hasEntries = typeof type === "object" && !isRef(type) && uncovered.length > known;
    if (!hasEntries) uncovered.splice(known, Infinity, place.pointer);
    return undefined;
  }

  function rebuild(place: Place, type: FieldType | undefined): Json {
    const inner = typeof type === "object" && !isRef(type) ? (isList(type) ? type.list : type.map) : undefined;
    if (Array.isArray(place.value))
      return place
        .items()
        .map((item) => visit(item, inner))
        .filter((item) => item !== undefined);
    if (!isObject(place.value)) return place.value!;
    const entries =
      type && isRef(type)
        ? fieldsOf(place, type.ref)
        : place.members().map((member) => [member.name, visit(member, inner)] as const);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Json;
  }

  function fieldsOf(object: Place, tableName: string): (readonly [string, Json | undefined])[] {
    const table = tableFor(version, tableName, object.value);
    const keyOf = (name: string): string => (isSdk && !object.at(name).isSet ? snakeCase(name) : name);
    const present = [...table.fields.values()].filter(({ name }) => object.at(keyOf(name)).isSet);
    const fields = new Map(
      (isSdk && table.exactlyOne ? present.slice(0, 1) : present).map((field) => [keyOf(field.name), field]),
    );

    return object.members().map((member) => {
      const field = fields.get(member.name);
      const isSignatures = member.key === "signatures" && !object.parent;
      if (isSignatures) return [member.name, undefined];
      if (keepsUnknown && mattersEvenIfEmpty(member, table.fields.get(member.name)))
        return [member.name, visit(member, field?.type)];
      if (table.fields.has(member.name) && !member.isSet) return [member.name, undefined];
      if (field) {
        // The value is covered, but some clients would not read it under this spelling.
        if (field.name !== member.name) uncovered.push(member.pointer);
        return [field.name, projection.isDefault(field, member.value!) ? undefined : visit(member, field.type)];
      }
      if (!keepsUnknown) uncovered.push(member.pointer);
      return [member.name, keepsUnknown && member.value];
    });
  }

  return { value: visit(card, { ref: "AgentCard" })!, uncovered };
}
