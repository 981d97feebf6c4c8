import { filesFromTables } from "../schemas/generate.ts";
import { clientDocs } from "./client-docs.ts";
import { ruleDocs } from "./rule-docs.ts";

/** The contents of every generated file, by path from the project's root. */
export function generatedFiles(): Record<string, string> {
  return { ...filesFromTables(), "docs/rules.md": ruleDocs(), "docs/clients.md": clientDocs() };
}
