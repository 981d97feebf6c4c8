// The baseline for the command: read, parse and run Ajv's validator, and nothing else.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { validateV1_0 } from "../schemas/generated/validators.js";

const folder = process.argv[2];
const valid = readdirSync(folder).filter((name) => validateV1_0(JSON.parse(readFileSync(join(folder, name), "utf8"))));
console.log(`${valid.length} valid`);
