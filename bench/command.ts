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
const JSON_LINES_RUNS = 3;
const ONE_CARD_RUNS = 31;
/** The peak is that of the whole process, with all its threads. */
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

interface Run {
  time: number;
  stderr: string;
}
type Pair = Record<"ours" | "baseline", Run>;

function run(args: string[], proof: string): Run {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { maxBuffer: 1 << 30 });
  const time = performance.now() - start;
  if (!stdout.includes(proof)) throw new Error(`${args.join(" ")} did not print "${proof}". ${String(stderr)}`);
  return { time, stderr: String(stderr) };
}

function compare(work: string, runs: Pair[], most?: number): Figure {
  return ratio(
    work,
    median(runs.map(({ ours }) => ours.time)),
    median(runs.map(({ baseline }) => baseline.time)),
    most,
  );
}

const peakMemoryOf = (runs: Pair[]): Figure =>
  atMost("Its peak memory", Math.max(...runs.map(({ ours }) => (Number(ours.stderr) * 1024) / 1e6)), 300, "MB");

const cardNumbered = (index: number): string =>
  (index % 10 === 0 ? FIRST_EXAMPLE : SMALL).replace("Tide Tables", `Agent ${index}`);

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
  for (let index = 0; index < FILES; index++) writeFileSync(join(folder, `${index}.json`), cardNumbered(index));
  const proof = `${FILES * 0.9} valid`;
  const runs = Array.from({ length: FOLDER_RUNS }, () => ({
    ours: run(["--import", REPORT_MEMORY, COMMAND, "check", folder], proof),
    baseline: run(["--import", REPORT_MEMORY, "bench/bare-validator.js", validator, folder], proof),
  }));
  return [compare("The command on 10,000 files, against bare Ajv", runs, 7), peakMemoryOf(runs)];
}

function benchJsonLines(scratch: string): Figure[] {
  function runnerFor(count: number): () => Run {
    const file = join(scratch, `${count}.jsonl`);
    const lines = Array.from({ length: count }, (_, index) => JSON.stringify(JSON.parse(cardNumbered(index))));
    writeFileSync(file, lines.join("\n"));
    return () => run(["--import", REPORT_MEMORY, COMMAND, "check", file], `${count * 0.9} valid`);
  }
  const [more, fewer] = [runnerFor(10 * FILES), runnerFor(FILES)];
  const runs = Array.from({ length: JSON_LINES_RUNS }, () => ({ ours: more(), baseline: fewer() }));
  return [compare("The command on 100,000 cards in JSON Lines, against a tenth as many", runs, 12), peakMemoryOf(runs)];
}

function benchOneCard(scratch: string): Figure {
  const file = join(scratch, "card.json");
  writeFileSync(file, SMALL);
  const runs = Array.from({ length: ONE_CARD_RUNS }, () => ({
    ours: run([COMMAND, "check", file], ": Valid"),
    baseline: run(["-e", "0"], ""),
  }));
  return compare("The command on one card, against `node -e 0`", runs);
}

export function benchCommand(): Figure[] {
  const scratch = mkdtempSync(join(tmpdir(), "cardlens-bench-"));
  try {
    return [...benchFolder(scratch), ...benchJsonLines(scratch), benchOneCard(scratch)];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
