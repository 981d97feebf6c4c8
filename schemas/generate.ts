import { publishedSchema } from "./json-schema.ts";
import type { FieldType, ObjectTable } from "./table.ts";
import { SPEC_VERSIONS, type SpecVersion, VERSIONS } from "./versions.ts";

const BANNER = "// Generated from the field tables by `npm run generate`.\n";

/** Everything that derives from the field tables, by path from the project's root. */
export function filesFromTables(): Record<string, string> {
  const schemas = SPEC_VERSIONS.map((version) => [
    `schemas/generated/agent-card-${version}.schema.json`,
    `${JSON.stringify(publishedSchema(version), null, 2)}\n`,
  ]);
  return {
    ...(Object.fromEntries(schemas) as Record<string, string>),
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

  return Object.entries(VERSIONS[version].tables)
    .map(([name, table]) => `\n/** ${table.description} */\nexport ${declaration(name, table)}\n`)
    .join("");
}
