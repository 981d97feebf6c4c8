import type { SchemaObject } from "ajv";
import type { FieldRow, FieldType, ObjectTable } from "./table.ts";
import { type SpecVersion, type Traits, VERSIONS } from "./versions.ts";

const DRAFT = "http://json-schema.org/draft-07/schema#";

// Draft 7 ignores the siblings of a bare $ref, and a field's description is one.
const refer = (name: string): SchemaObject => ({ allOf: [{ $ref: `#/definitions/${name}` }] });

/** The schema as it is published, with one definition per table. */
export function publishedSchema(version: SpecVersion): SchemaObject {
  const traits = VERSIONS[version];
  const definitions = Object.entries(traits.tables).map(([name, table]) => [name, objectSchema(table, traits)]);
  const { AgentCard, ...others } = Object.fromEntries(definitions) as Record<string, SchemaObject>;
  return { $schema: DRAFT, title: `A2A ${version} Agent Card`, ...AgentCard, definitions: others };
}

function objectSchema(table: ObjectTable, traits: Traits): SchemaObject {
  const rows = Object.entries(table.fields);
  const required = rows.filter(([, row]) => row.required).map(([name]) => name);
  return {
    description: table.description,
    type: "object",
    ...(required.length > 0 && { required }),
    properties: Object.fromEntries(rows.map(([name, row]) => [name, fieldSchema(row, traits)])),
    ...(table.exactlyOne && { oneOf: rows.map(([name]) => ({ required: [name] })) }),
    ...(table.variants && {
      allOf: Object.entries(table.variants).map(([type, name]) =>
        when({ required: ["type"], properties: { type: { const: type } } }, refer(name)),
      ),
    }),
  };
}

function fieldSchema(row: FieldRow, traits: Traits): SchemaObject {
  const schema: SchemaObject = { ...typeSchema(row.type), description: row.description };
  if (row.values) schema.enum = row.values;
  if (row.default) schema.default = row.default;
  if (row.suggestions) (schema.items ?? schema).examples = row.suggestions;
  if (row.required && traits.followsProtoJson && !row.values) {
    if (schema.type === "string") schema.minLength = 1;
    if (schema.type === "array") schema.minItems = 1;
  }
  if (row.format === "link" || row.format === "authUrl") {
    Object.assign(schema, when({ minLength: 1 }, { format: "uri" }));
  }
  return schema;
}

function typeSchema(type: FieldType): SchemaObject {
  if (typeof type === "string") return { type };
  if ("ref" in type) return refer(type.ref);
  if ("list" in type) return { type: "array", items: typeSchema(type.list) };
  return { type: "object", additionalProperties: typeSchema(type.map) };
}

function when(condition: SchemaObject, consequence: SchemaObject): SchemaObject {
  // oxlint-disable-next-line unicorn/no-thenable -- `then` is JSON Schema's keyword
  return { if: condition, then: consequence };
}
