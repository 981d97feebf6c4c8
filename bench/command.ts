import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import standaloneCode from "ajv/dist/standalone/index.js";
import { FIRST_EXAMPLE } from "../src/web/examples.ts";
import { SMALL } from "./cards.ts";
import { atMost, type Figure, median, ratio } from "./measure.ts";

const COMMAND = "dist/node/cardlens.js";
const FILES = 10_000;
const FOLDER_RUNS = 5;
const ONE_CARD_RUNS = 31;
/** The peak is that of the whole process, with all its threads. */
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

function run(args: string[], proof: string): { time: number; stderr: string } {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { maxBuffer: 1 << 30 });
  const time = performance.now() - start;
  if (!stdout.includes(proof)) throw new Error(`${args.join(" ")} did not print "${proof}". ${String(stderr)}`);
  return { time, stderr: String(stderr) };
}

function compare(work: string, runs: Record<"ours" | "bare", { time: number }>[], most: number): Figure {
  return ratio(work, median(runs.map(({ ours }) => ours.time)), median(runs.map(({ bare }) => bare.time)), most);
}

/** Compiled here, so that the baseline's time holds no compiling. */
function writeValidator(scratch: string): string {
  const ajv = new Ajv({ allErrors: true, strict: false, code: { source: true } });
  addFormats(ajv);
  const schema = JSON.parse(readFileSync("schemas/generated/agent-card-1.0.schema.json", "utf8")) as object;
  const path = join(scratch, "validator.cjs");
  writeFileSync(path, standaloneCode(ajv, ajv.compile(schema)));
  // The code requires Ajv's helpers.
  symlinkSync(resolve("node_modules"), join(scratch, "node_modules"), "junction");
  return path;
}

function benchFolder(scratch: string): Figure[] {
  const validator = writeValidator(scratch);
  const folder = join(scratch, "cards");
  mkdirSync(folder);
  for (let index = 0; index < FILES; index++) {
    writeFileSync(
      join(folder, `${index}.json`),
      (index % 10 === 0 ? FIRST_EXAMPLE : SMALL).replace("Tide Tables", `Agent ${index}`),
    );
  }
  const proof = `${FILES * 0.9} valid`;
  const runs = Array.from({ length: FOLDER_RUNS }, () => ({
    ours: run(["--import", REPORT_MEMORY, COMMAND, "check", folder], proof),
    bare: run(["--import", REPORT_MEMORY, "bench/bare-validator.js", validator, folder], proof),
  }));
  const megabytes = Math.max(...runs.map(({ ours }) => (Number(ours.stderr) * 1024) / 1e6));
  return [
    compare("The command on 10,000 files, against bare Ajv", runs, 5),
    atMost("Its peak memory", megabytes, 300, "MB"),
  ];
}

function benchOneCard(scratch: string): Figure {
  const file = join(scratch, "card.json");
  writeFileSync(file, SMALL);
  const runs = Array.from({ length: ONE_CARD_RUNS }, () => ({
    ours: run([COMMAND, "check", file], ": Valid"),
    bare: run(["-e", "0"], ""),
  }));
  return compare("The command on one card, against `node -e 0`", runs, 2);
}

export function benchCommand(): Figure[] {
  const scratch = mkdtempSync(join(tmpdir(), "cardlens-bench-"));
  try {
    return [...benchFolder(scratch), benchOneCard(scratch)];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
