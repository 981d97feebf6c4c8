import { writeFileSync } from "node:fs";
import { filesFromTables } from "../schemas/generate.ts";
import { compileSchemas } from "./compile-schemas.ts";

function writeAndCompile(files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) writeFileSync(path, text);
  compileSchemas();
}

writeAndCompile(filesFromTables());
// The other files come from the rules and clients, which load the validators that were just compiled.
writeAndCompile((await import("./generated-files.ts")).generatedFiles());
