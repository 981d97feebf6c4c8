import { FIELD_TABLES } from "./fields.ts";
import { publishedSchema, strictSchema } from "./json-schema.ts";
import { replySchema } from "./replies/json-schema.ts";
import { REPLY_FORMS } from "./replies/tables.ts";
import type { FieldType, ObjectTable } from "./table.ts";
import { SPEC_VERSIONS, type SpecVersion } from "./versions.ts";

const BANNER = "// Generated from the field tables by `npm run generate`.\n";

export const asFile = (schema: object): string => `${JSON.stringify(schema, null, 2)}\n`;

/** Everything that derives from the field tables, by path from the project's root. */
export function filesFromTables(): Record<string, string> {
  const schemas = SPEC_VERSIONS.flatMap((version) => [
    [`schemas/generated/agent-card-${version}.schema.json`, asFile(publishedSchema(version))],
    [`schemas/generated/agent-card-${version}.strict.schema.json`, asFile(strictSchema(version))],
  ]);
  const replySchemas = REPLY_FORMS.map((form) => [
    `schemas/generated/reply-${form}.strict.schema.json`,
    asFile(replySchema(form)),
  ]);
  return {
    ...(Object.fromEntries([...schemas, ...replySchemas]) as Record<string, string>),
    "schemas/generated/card-types.ts": BANNER + SPEC_VERSIONS.map(cardTypes).join(""),
  };
}

function cardTypes(version: SpecVersion): string {
  const suffix = `V${version.replace(".", "_")}`;

  function typeText(type: FieldType): string {
    if (typeof type === "string") return type === "object" ? "Record<string, unknown>" : type;
    if ("ref" in type) return type.ref + suffix;
    return "list" in type ? `${typeText(type.list)}[]` : `Record<string, ${typeText(type.map)}>`;
  }

  function declaration(name: string, table: ObjectTable): string {
    if (table.variants) {
      return `type ${name}${suffix} = ${Object.values(table.variants).join(`${suffix} | `)}${suffix};`;
    }
    const rows = Object.entries(table.fields).map(([field, row]) => {
      const type = row.values?.map((value) => `"${value}"`).join(" | ") ?? typeText(row.type);
      return `  /** ${row.description} */\n  ${field}${row.required ? "" : "?"}: ${type};\n`;
    });
    return `interface ${name}${suffix} {\n${rows.join("")}}`;
  }

  return Object.entries(FIELD_TABLES[version])
    .map(([name, table]) => `\n/** ${table.description} */\nexport ${declaration(name, table)}\n`)
    .join("");
}
