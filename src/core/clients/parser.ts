// One walk along the field tables, which a client's file tells what its parser puts up with.
import type { Place } from "../json/place.ts";
import { isObject, type Json, type JsonObject, kindOf, type Step } from "../json/value.ts";
import { type Field, type FieldType, isList, isRef, kindOfType, type Table, tablesOf } from "../spec/tables.ts";
import type { SpecVersion } from "../spec/versions.ts";
import type { Remark } from "./client.ts";
import { bareScopes, halfSurrogate, missing, missingThoughOptional, mistyped, notAmong } from "./refusals.ts";
import type { Spelling } from "./spelling.ts";

export type Refusal = Remark | undefined;

export interface Behaviour {
  /** Whose tables its model follows. */
  reads: SpecVersion;
  spelling: Spelling;
  requires?: (field: Field) => boolean;
  /** `isEntry` tells a null in a list or a map from a field that is null. */
  takesNull: (field: Field, isEntry: boolean) => boolean;
  /** Whether a value of the wrong type passes. */
  coerces?: (value: Json, type: FieldType) => boolean;
  /** Whether it holds a field to the values that the spec lists. */
  checksValues?: true;
  refusesHalfSurrogates?: true;
  /** The objects that it reads with code of its own, by the name of their table. */
  readers?: Record<string, (place: Place, parser: Parser) => Refusal>;
  /** How it reads free-form JSON, such as an extension's `params`. */
  readFreeForm?: (place: Place) => Refusal;
}

const HALF_SURROGATE = /\p{Cs}/u;

/** Each method reads one part of a card, and says why the parser throws there, if it does. */
export class Parser {
  /** The same parser for one object of a sound card. It trusts every value, and enters only free-form ones. */
  readonly shallow: Parser;
  /** The tables of which it may refuse an object even when that is sound. */
  readonly peculiarTables = new Set<Table>();
  private readonly freeFormTables = new Set<Table>();
  private readonly tables = new Map<string, Table>();
  private readonly required = new Map<Table, Field[]>();

  constructor(
    readonly behaviour: Behaviour,
    private readonly isShallow = false,
  ) {
    this.shallow = isShallow ? this : new Parser(behaviour, true);
    for (const table of tablesOf(behaviour.reads)) {
      const fields = [...table.fields.values()];
      const required = fields.filter((field) => behaviour.requires?.(field) && !(isShallow && field.required));
      const readsFreeForm = behaviour.readFreeForm && fields.some(({ type }) => type === "object");
      this.tables.set(table.name, table);
      this.required.set(table, required);
      if (readsFreeForm) this.freeFormTables.add(table);
      if (behaviour.readers?.[table.name] || readsFreeForm || required.some((field) => !field.required))
        this.peculiarTables.add(table);
    }
  }

  table(name: string): Table {
    return this.tables.get(name)!;
  }

  /** The field that a key stands for. */
  fieldAt(table: Table, key: string): Field | undefined {
    const exact = table.fields.get(key);
    if (exact) return exact;
    for (const field of table.fields.values()) if (this.behaviour.spelling.isAlias(key, field.name)) return field;
    return undefined;
  }

  /** How many members are set, in an object that should have exactly one. */
  choicesIn({ value }: Place, tableName: string): number {
    const table = this.table(tableName);
    let count = 0;
    if (isObject(value)) for (const key in value) if (value[key] !== null && this.fieldAt(table, key)) count++;
    return count;
  }

  object(place: Place, tableName: string): Refusal {
    const object = place.value!;
    if (!isObject(object)) return this.mismatch(place, { ref: tableName });
    const table = this.table(tableName);
    if (!this.isShallow || this.freeFormTables.has(table)) {
      for (const key in object) {
        const field = this.fieldAt(table, key);
        const refusal = field && (!this.isShallow || field.type === "object") && this.member(place, key, field);
        if (refusal) return refusal;
      }
    }
    for (const field of this.required.get(table)!) {
      if (field.name in object || this.behaviour.spelling.field(place, field.name).exists) continue;
      return (field.required ? missing : missingThoughOptional)(place.at(field.name));
    }
    return undefined;
  }

  /** An object, with the parser's own code if it has any for that table. */
  reference(place: Place, tableName: string): Refusal {
    const reader = this.behaviour.readers?.[tableName];
    return reader ? reader(place, this) : this.object(place, tableName);
  }

  /** A field, or with `type` an entry inside it. */
  member(owner: Place, key: Step, field: Field, type = field.type): Refusal {
    const { behaviour } = this;
    const value = (owner.value as JsonObject)[key]!;
    if (value === null)
      return behaviour.takesNull(field, type !== field.type) ? undefined : mistyped(owner.at(key), type);
    if (isRef(type)) return this.reference(owner.at(key), type.ref);
    if (kindOf(value) !== kindOfType(type)) return this.mismatch(owner.at(key), type);
    if (typeof value === "string") {
      if (behaviour.checksValues && field.values?.includes(value) === false)
        return notAmong(owner.at(key), field.values);
      return this.isBroken(value) ? halfSurrogate(owner.at(key)) : undefined;
    }
    if (type === "object")
      return (
        behaviour.readFreeForm?.(owner.at(key)) ?? (this.isBroken(value) ? halfSurrogate(owner.at(key)) : undefined)
      );
    return typeof type === "string"
      ? undefined
      : this.entries(owner.at(key), field, isList(type) ? type.list : type.map);
  }

  entries(holder: Place, field: Field, type: FieldType): Refusal {
    const { value } = holder;
    for (const step of Array.isArray(value) ? value.keys() : Object.keys(value as JsonObject)) {
      const refusal = this.isBroken(step) ? halfSurrogate(holder.at(step)) : this.member(holder, step, field, type);
      if (refusal) return refusal;
    }
    return undefined;
  }

  /** A bare list of scopes. */
  scopes(place: Place): Refusal {
    const list = this.table("StringList").fields.get("list")!;
    return this.member(place.parent!, place.key, list);
  }

  private mismatch(place: Place, type: FieldType): Refusal {
    if (this.behaviour.coerces?.(place.value!, type)) return undefined;
    const isBareScopes = isRef(type) && type.ref === "StringList" && Array.isArray(place.value);
    return isBareScopes ? bareScopes(place) : mistyped(place, type);
  }

  private isBroken(value: Json): boolean {
    return this.behaviour.refusesHalfSurrogates === true && hasHalfSurrogate(value);
  }
}

function hasHalfSurrogate(value: Json): boolean {
  if (typeof value === "string") return HALF_SURROGATE.test(value);
  if (Array.isArray(value)) return value.some(hasHalfSurrogate);
  return isObject(value) && Object.keys(value).some((key) => hasHalfSurrogate(key) || hasHalfSurrogate(value[key]!));
}

export function firstRefusal<Item>(items: Item[], read: (item: Item) => Refusal): Refusal {
  for (const item of items) {
    const refusal = read(item);
    if (refusal) return refusal;
  }
  return undefined;
}

/** What the strictly typed SDKs require: the spec's fields, and three that it leaves optional. */
export const isRequiredByTypedModel = ({ required, name, table }: Field): boolean =>
  required === true || name === "scopes" || (name === "uri" && table.name === "AgentExtension");
