// The baseline for the command: read, parse and run Ajv's ready-made validator, and nothing else.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [validator, folder] = process.argv.slice(2);
const validate = createRequire(import.meta.url)(validator);
const valid = readdirSync(folder).filter((name) => validate(JSON.parse(readFileSync(join(folder, name), "utf8"))));
console.log(`${valid.length} valid`);
