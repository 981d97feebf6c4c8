import { filesFromTables } from "../schemas/generate.ts";

/** The contents of every generated file, by path from the project's root. */
export function generatedFiles(): Record<string, string> {
  return filesFromTables();
}
