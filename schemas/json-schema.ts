import { FIELD_TABLES } from "./fields.ts";
import type { SchemaObject } from "ajv";
import type { FieldRow, FieldType, ObjectTable } from "./table.ts";
import { type SpecVersion, type Traits, VERSIONS } from "./versions.ts";

export const DRAFT = "http://json-schema.org/draft-07/schema#";

// Draft 7 ignores the siblings of a bare $ref, and a field's description is one.
export const refer = (name: string): SchemaObject => ({ allOf: [{ $ref: `#/definitions/${name}` }] });

/** The schema for editors and other validators. It accepts every card that Cardlens calls valid. */
export function publishedSchema(version: SpecVersion): SchemaObject {
  const schema = schemaOf(version, `A2A ${version} Agent Card`, lenientField);
  return VERSIONS[version].listsInterfaces ? openToHybrids(schema) : schema;
}

/** The schema that Cardlens judges by. It also refuses what earns only a warning: nulls, blanks and malformed links. */
export const strictSchema = (version: SpecVersion): SchemaObject =>
  schemaOf(version, `A2A ${version} Agent Card, strict`, strictField);

type FieldSchema = (row: FieldRow, traits: Traits) => SchemaObject;

function schemaOf(version: SpecVersion, title: string, fieldSchema: FieldSchema): SchemaObject {
  const traits = VERSIONS[version];
  const definitions = Object.entries(FIELD_TABLES[version]).map(([name, table]) => [
    name,
    objectSchema(table, (row) => fieldSchema(row, traits)),
  ]);
  const { AgentCard, ...others } = Object.fromEntries(definitions) as Record<string, SchemaObject>;
  return { $schema: DRAFT, title, ...AgentCard, definitions: others };
}

/** A card with a top-level `url` may write its security in 0.3's shape, so only other cards are held to this one's. */
function openToHybrids(card: SchemaObject): SchemaObject {
  const { securitySchemes, securityRequirements } = card.properties;
  const skill = card.definitions.AgentSkill.properties;
  const strict = structuredClone({
    securitySchemes,
    securityRequirements,
    skills: { items: { properties: { securityRequirements: skill.securityRequirements } } },
  });
  securitySchemes.additionalProperties = { type: "object" };
  delete securityRequirements.items;
  delete skill.securityRequirements.items;
  return { ...card, ...when({ not: isSet("url") }, { properties: strict }) };
}

export const isSet = (name: string): SchemaObject => ({
  required: [name],
  properties: { [name]: { not: { type: "null" } } },
});

function objectSchema(table: ObjectTable, fieldSchema: (row: FieldRow) => SchemaObject): SchemaObject {
  const rows = Object.entries(table.fields);
  const required = rows.filter(([, row]) => row.required).map(([name]) => name);
  return {
    description: table.description,
    type: "object",
    ...(required.length > 0 && { required }),
    properties: Object.fromEntries(rows.map(([name, row]) => [name, fieldSchema(row)])),
    ...(table.exactlyOne && { oneOf: rows.map(([name]) => isSet(name)) }),
    ...(table.variants && {
      allOf: Object.entries(table.variants).map(([type, name]) =>
        when({ required: ["type"], properties: { type: { const: type } } }, refer(name)),
      ),
    }),
  };
}

function specField(row: FieldRow, traits: Traits): SchemaObject {
  const schema: SchemaObject = { ...typeSchema(row.type), description: row.description };
  if (row.values) schema.enum = row.values;
  if (row.default) schema.default = row.default;
  if (row.suggestions) (schema.items ?? schema).examples = row.suggestions;
  if (row.required && traits.followsProtoJson && !row.values) {
    if (schema.type === "string") schema.minLength = 1;
    if (schema.type === "array") schema.minItems = 1;
  }
  return schema;
}

function strictField(row: FieldRow, traits: Traits): SchemaObject {
  const schema = specField(row, traits);
  const text: SchemaObject = schema.items ?? schema;
  if (row.informative && schema.items) schema.minItems = 1;
  if (row.informative && text.type === "string") text.pattern = "\\S";
  return row.format === "link" ? { ...schema, if: { const: "" }, else: { format: "uri" } } : schema;
}

function lenientField(row: FieldRow, traits: Traits): SchemaObject {
  const schema = specField(row, traits);
  // Not `format: uri`, which refuses the other scripts that browsers and SDKs take. A faulty link is only a warning.
  if (row.format === "authUrl") schema.pattern = "^$|^[Hh][Tt][Tt][Pp][Ss]?://[^/]";
  return !row.required && traits.followsProtoJson ? orNull(schema) : schema;
}

/** Protobuf JSON reads null as unset. */
function orNull({ allOf, ...schema }: SchemaObject): SchemaObject {
  return allOf ? { ...schema, anyOf: [...allOf, { type: "null" }] } : { ...schema, type: [schema.type, "null"] };
}

function typeSchema(type: FieldType): SchemaObject {
  if (typeof type === "string") return { type };
  if ("ref" in type) return refer(type.ref);
  if ("list" in type) return { type: "array", items: typeSchema(type.list) };
  return { type: "object", additionalProperties: typeSchema(type.map) };
}

export function when(condition: SchemaObject, consequence: SchemaObject): SchemaObject {
  // oxlint-disable-next-line unicorn/no-thenable -- `then` is JSON Schema's keyword
  return { if: condition, then: consequence };
}
