import type { SchemaObject } from "ajv";
import type { FieldRow, FieldType, ObjectTable, SpecVersion } from "./table.ts";
import { TABLES } from "./tables.ts";

interface Build {
  version: SpecVersion;
  /** How to refer to another table: by `$ref`, or by spelling it out. */
  refer(name: string): SchemaObject;
}

const DRAFT = "http://json-schema.org/draft-07/schema#";

/** The schema as it is published, with one definition per table. */
export function publishedSchema(version: SpecVersion): SchemaObject {
  // Draft 7 ignores the siblings of a bare $ref, and a field's description is one.
  const build: Build = { version, refer: (name) => ({ allOf: [{ $ref: `#/definitions/${name}` }] }) };
  const definitions = Object.entries(TABLES[version]).map(([name, table]) => [name, objectSchema(table, build)]);
  const { AgentCard, ...others } = Object.fromEntries(definitions) as Record<string, SchemaObject>;
  return { $schema: DRAFT, title: `A2A ${version} Agent Card`, ...AgentCard, definitions: others };
}

/**
 * The schema for the built-in validators. It has no `$ref`: Ajv recopies its error list at each one, which is quadratic
 * on a very faulty card. It has no "exactly one of" either, which the rules explain better than a list of failures.
 */
export function expandedSchema(version: SpecVersion): SchemaObject {
  const build: Build = {
    version,
    refer: (name) => objectSchema({ ...TABLES[version][name]!, exactlyOne: undefined }, build),
  };
  return build.refer("AgentCard");
}

function objectSchema(table: ObjectTable, build: Build): SchemaObject {
  const rows = Object.entries(table.fields);
  const required = rows.filter(([, row]) => row.required).map(([name]) => name);
  return {
    description: table.description,
    type: "object",
    ...(required.length > 0 && { required }),
    properties: Object.fromEntries(rows.map(([name, row]) => [name, fieldSchema(row, build)])),
    ...(table.exactlyOne && { oneOf: rows.map(([name]) => ({ required: [name] })) }),
    ...(table.variants && {
      allOf: Object.entries(table.variants).map(([type, name]) =>
        when({ required: ["type"], properties: { type: { const: type } } }, build.refer(name)),
      ),
    }),
  };
}

function fieldSchema(row: FieldRow, build: Build): SchemaObject {
  const schema: SchemaObject = { ...typeSchema(row.type, build), description: row.description };
  if (row.values) schema.enum = row.values;
  if (row.default) schema.default = row.default;
  if (row.suggestions) (schema.items ?? schema).examples = row.suggestions;
  // In 1.0 an empty value is the same as an absent one. 0.3 asks only that the field be there.
  if (row.required && build.version === "1.0" && !row.values) {
    if (schema.type === "string") schema.minLength = 1;
    if (schema.type === "array") schema.minItems = 1;
  }
  if (row.format === "link" || row.format === "signInUrl") {
    Object.assign(schema, when({ minLength: 1 }, { format: "uri" }));
  }
  return schema;
}

function typeSchema(type: FieldType, build: Build): SchemaObject {
  if (typeof type === "string") return { type };
  if ("ref" in type) return build.refer(type.ref);
  if ("list" in type) return { type: "array", items: typeSchema(type.list, build) };
  return { type: "object", additionalProperties: typeSchema(type.map, build) };
}

function when(condition: SchemaObject, consequence: SchemaObject): SchemaObject {
  // oxlint-disable-next-line unicorn/no-thenable -- `then` is JSON Schema's keyword
  return { if: condition, then: consequence };
}
