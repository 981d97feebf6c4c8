// Compiles the JSON Schema files to standalone Ajv code, since the page's security policy forbids compiling at run time.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { _, Ajv, type Options, type SchemaObject } from "ajv";
import addFormats from "ajv-formats";
import standaloneCode from "ajv/dist/standalone/index.js";
import { REPLY_FORMS } from "../schemas/replies/tables.ts";
import { SPEC_VERSIONS } from "../schemas/versions.ts";

/** Reads `generated/` in this folder, and writes `compiled/`. */
export function compileSchemas(folder = "schemas"): void {
  const read = (name: string): SchemaObject =>
    JSON.parse(readFileSync(join(folder, `generated/${name}.schema.json`), "utf8"), forCompiling) as SchemaObject;
  const cardParts = SPEC_VERSIONS.flatMap((version) => {
    const card = read(`agent-card-${version}.strict`);
    return partsOf(version, { AgentCard: card, ...card.definitions });
  });
  const replyParts = REPLY_FORMS.flatMap((form) => partsOf(form, read(`reply-${form}.strict`).definitions));
  writeFileSync(join(folder, "compiled/card.js"), moduleOf(cardParts, { allErrors: true }));
  // With the `u` flag, the pattern for base64 would overflow the stack on a large file.
  writeFileSync(join(folder, "compiled/reply.js"), moduleOf(replyParts, { allErrors: true, unicodeRegExp: false }));
  writeFileSync(join(folder, "compiled/config.js"), moduleOf([["config", read("cardlens.config")]], { verbose: true }));
}

/** Leaves out the prose, and restates `minLength`, for which Ajv's code would `require` a helper. */
function forCompiling(key: string, value: SchemaObject | string | null): unknown {
  if (typeof value === "string") return key === "description" ? undefined : value;
  if (value?.minLength !== 1) return value;
  return { ...value, minLength: undefined, not: { const: "" } };
}

type Named = [name: string, schema: SchemaObject];

/**
 * Ajv builds all of a call's errors before it returns, which for a whole faulty card can take gigabytes. So each object
 * gets a schema that looks one level deep, such as `1.0 AgentSkill`, and so does each entry: `1.0 AgentSkill.tags[]`.
 * A `oneOf` gets a schema of its own too, so that the errors of its branches are not taken for missing fields.
 */
function partsOf(version: string, objects: Record<string, SchemaObject>): Named[] {
  return Object.entries(objects).flatMap(([name, { required, properties, additionalProperties, oneOf }]): Named[] => {
    const fields = Object.entries<SchemaObject>(properties);
    const shallowFields = Object.fromEntries(fields.map(([field, schema]) => [field, shallow(schema)]));
    return [
      [`${version} ${name}`, { required, properties: shallowFields, additionalProperties }],
      ...(oneOf ? [[`${version} ${name} oneOf`, { oneOf }] satisfies Named] : []),
      ...fields.flatMap(([field, schema]) => entriesOf(`${version} ${name}.${field}`, schema)),
    ];
  });
}

function entriesOf(path: string, { items, additionalProperties }: SchemaObject): Named[] {
  const entry = (items ?? additionalProperties) as SchemaObject | undefined;
  return entry ? [[`${path}[]`, shallow(entry)], ...entriesOf(`${path}[]`, entry)] : [];
}

/** An `allOf` refers to another object, which has a schema of its own. */
function shallow({ allOf, ...schema }: SchemaObject): SchemaObject {
  const leftOut = ["items", "additionalProperties", "examples", "default"];
  return allOf
    ? { type: "object" }
    : Object.fromEntries(Object.entries(schema).filter(([key]) => !leftOut.includes(key)));
}

/** A module that exports `VALIDATORS`, by name. Equal schemas share their code. */
function moduleOf(schemas: Named[], options: Options): string {
  const code = { source: true, esm: true, formats: _`fullFormats` };
  const ajv = new Ajv({ ...options, messages: false, strictTypes: false, validateSchema: false, code });
  addFormats(ajv, { keywords: false });
  const distinct = [...new Set(schemas.map(([, schema]) => JSON.stringify(schema)))];
  const ids = distinct.map((_schema, index) => `part${index}`);
  distinct.forEach((schema, index) => ajv.addSchema(JSON.parse(schema) as SchemaObject, ids[index]));
  const validators = standaloneCode(ajv, Object.fromEntries(ids.map((id) => [id, id])));
  if (validators.includes("require(")) throw new Error("A schema uses a keyword whose code needs `require`.");
  const names = schemas.map(([name, schema]) => `"${name}": ${ids[distinct.indexOf(JSON.stringify(schema))]}`);
  const formats = validators.includes("fullFormats")
    ? 'import { fullFormats } from "ajv-formats/dist/formats.js";'
    : "";
  return `${formats}\n${validators}\nexport const VALIDATORS = { ${names.join(", ")} };\n`;
}

if (process.argv[1] === import.meta.filename) compileSchemas();
