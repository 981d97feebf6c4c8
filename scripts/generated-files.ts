import { filesFromTables } from "../schemas/generate.ts";
import { clientDocs } from "./client-docs.ts";
import { configSchema } from "./config-schema.ts";
import { ruleDocs } from "./rule-docs.ts";

/** The contents of every generated file, by path from the project's root. */
export function generatedFiles(): Record<string, string> {
  return {
    ...filesFromTables(),
    "schemas/generated/cardlens.config.schema.json": `${JSON.stringify(configSchema(), null, 2)}\n`,
    "docs/rules.md": ruleDocs(),
    "docs/clients.md": clientDocs(),
  };
}
