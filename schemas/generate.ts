import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import standaloneCode from "ajv/dist/standalone/index.js";
import { expandedSchema, publishedSchema } from "./json-schema.ts";
import type { FieldType, ObjectTable, SpecVersion } from "./table.ts";
import { identifierOf, SPEC_VERSIONS, TABLES } from "./tables.ts";

const BANNER = "// Generated from the field tables by `npm run generate`.\n";

/** Everything that derives from the field tables, by path from the project's root. */
export function filesFromTables(): Record<string, string> {
  const schemas = SPEC_VERSIONS.map((version) => [
    `schemas/generated/agent-card-${version}.schema.json`,
    `${JSON.stringify(publishedSchema(version), null, 2)}\n`,
  ]);
  return {
    ...(Object.fromEntries(schemas) as Record<string, string>),
    "schemas/generated/validators.js": BANNER + validatorCode(),
    "schemas/generated/validators.d.ts": BANNER + validatorTypes(),
    "schemas/generated/card-types.ts": BANNER + SPEC_VERSIONS.map(cardTypes).join(""),
  };
}

/** Compiled ahead of time, because the page's content security policy forbids eval. */
function validatorCode(): string {
  const ajv = new Ajv({ allErrors: true, messages: false, strictTypes: false, code: { source: true, esm: true } });
  addFormats(ajv, ["uri"]);
  for (const version of SPEC_VERSIONS) ajv.addSchema(expandedSchema(version), version);
  const names = Object.fromEntries(SPEC_VERSIONS.map((version) => [`validate${identifierOf(version)}`, version]));

  // Ajv's ESM output still loads its helpers with require(), which exists in neither Node modules nor browsers.
  // The only length that the schemas test is 1, for which code units count as well as code points.
  const code = withoutUnreadDetail(standaloneCode(ajv, names))
    .replaceAll('require("ajv-formats/dist/formats").fullFormats', "fullFormats")
    .replaceAll('require("ajv/dist/runtime/ucs2length").default', "((text) => text.length)");
  const leftover = /require\(|schema\d+/.exec(code);
  if (leftover) throw new Error(`The generated validators still refer to ${leftover[0]}.`);
  return `import { fullFormats } from "ajv-formats/dist/formats.js";\n${code}\n`;
}

/** The page reads only an error's path, keyword and missing field. The rest, and the schema, would double the size. */
function withoutUnreadDetail(code: string): string {
  return code
    .replace(/schemaPath:"[^"]*",/g, "")
    .replace(/,params:\{(?!missingProperty)[^}]*\}/g, "")
    .replace(/const schema\d+ = \{.*?\};(?=const |function )/g, "");
}

function validatorTypes(): string {
  const lines = SPEC_VERSIONS.map((version) => `export const validate${identifierOf(version)}: ValidateFunction;\n`);
  return `import type { ValidateFunction } from "ajv";\n${lines.join("")}`;
}

function cardTypes(version: SpecVersion): string {
  const suffix = identifierOf(version);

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

  return Object.entries(TABLES[version])
    .map(([name, table]) => `\n/** ${table.description} */\nexport ${declaration(name, table)}\n`)
    .join("");
}
