// The field tables, indexed for look-up.
import { FIELD_TABLES } from "../../../schemas/fields.ts";
import type { FieldRow, FieldType, ObjectTable } from "../../../schemas/table.ts";
import { isObject, type Json, type JsonKind, type Step } from "../json/value.ts";
import { SPEC_VERSIONS, type SpecVersion } from "./versions.ts";

export type { FieldType };
export { CORE_BINDINGS } from "../../../schemas/fields-1.0.ts";

export interface Field extends FieldRow {
  name: string;
  table: Table;
  shape: Shape;
}

/** A type with its look-ups done, for the walks that meet every value of a card. */
export interface Shape {
  /** Its name among the compiled validators, such as `1.0 AgentSkill.tags[]`. */
  id: string;
  type: FieldType;
  kind: JsonKind;
  /** For an object of the spec. */
  table: Table | undefined;
  /** For a list or a map. */
  entry: Shape | undefined;
}

export interface Table extends Omit<ObjectTable, "fields"> {
  /** Such as `1.0 AgentSkill`. */
  id: string;
  name: string;
  version: SpecVersion;
  fields: Map<string, Field>;
  required: Field[];
}

export const isRef = (type: FieldType): type is { ref: string } => typeof type === "object" && "ref" in type;
export const isList = (type: FieldType): type is { list: FieldType } => typeof type === "object" && "list" in type;
export const isMap = (type: FieldType): type is { map: FieldType } => typeof type === "object" && "map" in type;

export function kindOfType(type: FieldType): JsonKind {
  if (typeof type === "string") return type;
  return isList(type) ? "array" : "object";
}

function index(version: SpecVersion): Map<string, Table> {
  const source = FIELD_TABLES[version];
  const tables = new Map<string, Table>();
  for (const [name, { section, description, variants, exactlyOne }] of Object.entries(source))
    tables.set(name, {
      id: `${version} ${name}`,
      name,
      version,
      section,
      description,
      variants,
      exactlyOne,
      fields: new Map(),
      required: [],
    });

  const shapeOf = (type: FieldType, id: string): Shape => ({
    id,
    type,
    kind: kindOfType(type),
    table: isRef(type) ? tables.get(type.ref) : undefined,
    entry: isList(type) ? shapeOf(type.list, `${id}[]`) : isMap(type) ? shapeOf(type.map, `${id}[]`) : undefined,
  });
  for (const table of tables.values()) {
    for (const [name, row] of Object.entries(source[table.name]!.fields))
      table.fields.set(name, { ...row, name, table, shape: shapeOf(row.type, `${table.id}.${name}`) });
    table.required = [...table.fields.values()].filter(({ required }) => required);
  }
  return tables;
}

const INDEX = new Map(SPEC_VERSIONS.map((version) => [version, index(version)]));

export const tablesOf = (version: SpecVersion): Table[] => [...INDEX.get(version)!.values()];

export function tableNamed(version: SpecVersion, name: string): Table {
  const table = INDEX.get(version)!.get(name);
  if (!table) throw new Error(`A2A ${version} has no object named ${name}.`);
  return table;
}

export function typeName(type: FieldType): string {
  if (typeof type === "string") return type;
  if (isRef(type)) return type.ref;
  return isList(type) ? `list of ${typeName(type.list)}` : `map of ${typeName(type.map)}`;
}

/** The table that an object of this type follows; a 0.3 scheme's depends on its `type`. */
export const tableFor = (version: SpecVersion, name: string, value: Json | undefined): Table =>
  variantOf(tableNamed(version, name), value);

export function variantOf(table: Table, value: Json | undefined): Table {
  if (!table.variants || !isObject(value)) return table;
  const { type } = value;
  return typeof type === "string" && Object.hasOwn(table.variants, type)
    ? tableNamed(table.version, table.variants[type]!)
    : table;
}

export interface SpecPosition {
  /** The innermost field of the spec on the path. */
  field?: Field;
  /** What belongs at the end of the path; absent when the path leaves the spec. */
  type?: FieldType;
  /** Its table, when that is an object of the spec. */
  table?: Table;
}

/** What the spec says about a path in a card. */
export function specAt(version: SpecVersion, card: Json | undefined, path: readonly Step[]): SpecPosition {
  let type: FieldType | undefined = { ref: "AgentCard" };
  let field: Field | undefined;
  let value = card;
  for (const step of path) {
    if (!type) break;
    if (isRef(type)) {
      const next: Field | undefined = tableFor(version, type.ref, value).fields.get(String(step));
      field = next ?? field;
      type = next?.type;
    } else if (isList(type)) type = typeof step === "number" ? type.list : undefined;
    else type = isMap(type) ? type.map : undefined;
    value = typeof value === "object" ? (value as Record<Step, Json> | null)?.[step] : undefined;
  }
  return { field, type, table: type && isRef(type) ? tableFor(version, type.ref, value) : undefined };
}
