import { asFile, filesFromTables } from "../schemas/generate.ts";
import { clientDocs } from "./client-docs.ts";
import { configSchema } from "./config-schema.ts";
import { frameworkDocs } from "./framework-docs.ts";
import { ruleDocs } from "./rule-docs.ts";

/** The contents of every generated file, by path from the project's root. */
export function generatedFiles(): Record<string, string> {
  return {
    ...filesFromTables(),
    "schemas/generated/cardlens.config.schema.json": asFile(configSchema()),
    "docs/rules.md": ruleDocs(),
    "docs/clients.md": clientDocs(),
    "docs/frameworks.md": frameworkDocs(),
  };
}
