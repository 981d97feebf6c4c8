// Walks a card along the field tables as an SDK's parser would. Each client's file sets what its parser accepts.
import type { Place } from "../json/place.ts";
import { isObject, type Json, type JsonObject, kindOf, type Step } from "../json/value.ts";
import { type Field, type FieldType, isRef, type Shape, type Table, tablesOf } from "../spec/tables.ts";
import type { SpecVersion } from "../spec/versions.ts";
import type { PlacedReason } from "./client.ts";
import {
  bareScopes,
  halfSurrogate,
  missing,
  missingThoughOptional,
  mistyped,
  notAmong,
  repeatedKey,
} from "./refusals.ts";
import type { Spelling } from "./spelling.ts";

export type ParseFailure = PlacedReason | undefined;

export interface ParserSettings {
  /** Whose tables its model follows. */
  reads: SpecVersion;
  spelling: Spelling;
  /** The fields that must be present. One that the spec leaves optional is blamed on the SDK. */
  requires?: (field: Field) => boolean;
  /** `isEntry` tells a null in a list or a map from a field that is null. */
  takesNull: (field: Field, isEntry: boolean) => boolean;
  /** Whether a value of the wrong type passes. */
  coerces?: (value: Json, type: FieldType) => boolean;
  /** Whether it holds a field to the values that the spec lists. */
  checksValues?: true;
  refusesHalfSurrogates?: true;
  /** Whether it refuses a field that is set both under its own name and under another spelling. */
  refusesBothNames?: (field: Field) => boolean;
  /** The objects that it reads with code of its own, by the name of their table. */
  readers?: Record<string, (place: Place, parser: Parser) => ParseFailure>;
  /** How it reads free-form JSON, such as an extension's `params`. */
  readFreeForm?: (place: Place) => ParseFailure;
}

const HALF_SURROGATE = /\p{Cs}/u;

/** Each method reads one part of a card, and says why the parser throws there, if it does. */
export class Parser {
  /** The tables that it reads more strictly than the spec does, or with code of its own. */
  readonly tablesWithOwnRules = new Set<Table>();
  private readonly tables = new Map<string, Table>();
  private readonly required = new Map<Table, Field[]>();

  /** For a well-typed card. It checks an object's keys and free-form JSON, and does not descend into its members. */
  readonly shallow: Parser;

  constructor(
    readonly settings: ParserSettings,
    private readonly isShallow = false,
  ) {
    this.shallow = isShallow ? this : new Parser(settings, true);
    for (const table of tablesOf(settings.reads)) {
      const fields = [...table.fields.values()];
      const required = fields.filter((field) => settings.requires?.(field));
      const readsFreeForm = settings.readFreeForm && fields.some(({ type }) => type === "object");
      this.tables.set(table.name, table);
      this.required.set(table, required);
      if (settings.readers?.[table.name] || readsFreeForm || required.some((field) => !field.required))
        this.tablesWithOwnRules.add(table);
    }
  }

  table(name: string): Table {
    return this.tables.get(name)!;
  }

  /** The field that a key stands for. */
  fieldAt(table: Table, key: string): Field | undefined {
    const exact = table.fields.get(key);
    if (exact) return exact;
    for (const field of table.fields.values()) if (this.settings.spelling.isAlias(key, field.name)) return field;
    return undefined;
  }

  /** How many members are set, in an object that should have exactly one. */
  membersSetIn({ value }: Place, tableName: string): number {
    const table = this.table(tableName);
    let count = 0;
    if (isObject(value)) for (const key in value) if (value[key] !== null && this.fieldAt(table, key)) count++;
    return count;
  }

  object(place: Place, tableName: string): ParseFailure {
    const object = place.value!;
    if (!isObject(object)) return this.mismatch(place, { ref: tableName });
    const table = this.table(tableName);
    for (const key in object) {
      const field = this.fieldAt(table, key);
      if (!field) continue;
      const isSetTwice = key !== field.name && object[key] !== null && place.at(field.name).isSet;
      if (isSetTwice && this.settings.refusesBothNames?.(field)) return repeatedKey(place.at(key));
      const failure = this.member(place, key, field);
      if (failure) return failure;
    }
    for (const field of this.required.get(table)!) {
      if (field.name in object || this.settings.spelling.field(place, field.name).exists) continue;
      return (field.required ? missing : missingThoughOptional)(place.at(field.name));
    }
    return undefined;
  }

  /** An object, with the parser's own code if it has any for that table. */
  reference(place: Place, tableName: string): ParseFailure {
    const reader = this.settings.readers?.[tableName];
    return reader ? reader(place, this) : this.object(place, tableName);
  }

  /** A field, or with `shape` an entry inside it. */
  member(owner: Place, key: Step, field: Field, shape = field.shape): ParseFailure {
    const { type, kind, table, entry } = shape;
    if (this.isShallow && type !== "object") return undefined;
    const { settings } = this;
    const value = (owner.value as JsonObject)[key]!;
    if (value === null)
      return settings.takesNull(field, shape !== field.shape) ? undefined : mistyped(owner.at(key), type);
    if (table) return this.reference(owner.at(key), table.name);
    if (kindOf(value) !== kind) return this.mismatch(owner.at(key), type);
    if (typeof value === "string") {
      if (settings.checksValues && field.values?.includes(value) === false)
        return notAmong(owner.at(key), field.values);
      return this.isRefusedText(value) ? halfSurrogate(owner.at(key)) : undefined;
    }
    if (type === "object")
      return (
        settings.readFreeForm?.(owner.at(key)) ?? (this.isRefusedText(value) ? halfSurrogate(owner.at(key)) : undefined)
      );
    return entry && this.entries(owner.at(key), field, entry);
  }

  private entries(holder: Place, field: Field, shape: Shape): ParseFailure {
    const { value } = holder;
    for (const step of Array.isArray(value) ? value.keys() : Object.keys(value as JsonObject)) {
      const failure = this.isRefusedText(step)
        ? halfSurrogate(holder.at(step))
        : this.member(holder, step, field, shape);
      if (failure) return failure;
    }
    return undefined;
  }

  /** A bare list of scopes. */
  scopes(place: Place): ParseFailure {
    const list = this.table("StringList").fields.get("list")!;
    return this.member(place.parent!, place.key, list);
  }

  private mismatch(place: Place, type: FieldType): ParseFailure {
    if (this.settings.coerces?.(place.value!, type)) return undefined;
    const isBareScopes = isRef(type) && type.ref === "StringList" && Array.isArray(place.value);
    return isBareScopes ? bareScopes(place) : mistyped(place, type);
  }

  private isRefusedText(value: Json): boolean {
    return this.settings.refusesHalfSurrogates === true && hasHalfSurrogate(value);
  }
}

function hasHalfSurrogate(value: Json): boolean {
  if (typeof value === "string") return HALF_SURROGATE.test(value);
  if (Array.isArray(value)) return value.some(hasHalfSurrogate);
  return isObject(value) && Object.keys(value).some((key) => hasHalfSurrogate(key) || hasHalfSurrogate(value[key]!));
}

export function firstFailure<Item>(items: Item[], read: (item: Item) => ParseFailure): ParseFailure {
  for (const item of items) {
    const failure = read(item);
    if (failure) return failure;
  }
  return undefined;
}

/** .NET and Rust require what the spec does, and also an extension's `uri` and every flow's `scopes`. */
export const isRequiredByTypedModel = ({ required, name, table }: Field): boolean =>
  required === true || name === "scopes" || (name === "uri" && table.name === "AgentExtension");
