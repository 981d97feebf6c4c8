import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FIRST_EXAMPLE } from "../src/web/examples.ts";
import { SMALL } from "./cards.ts";
import { atMost, type Figure, median, ratio } from "./measure.ts";

const FILES = 10_000;
const RUNS = 5;
const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

function run(args: string[], proof: string): { time: number; megabytes: number } {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], { maxBuffer: 1 << 30 });
  const time = performance.now() - start;
  if (!stdout.includes(proof)) throw new Error(`${args[0]} did not print "${proof}". ${String(stderr)}`);
  return { time, megabytes: (Number(String(stderr)) * 1024) / 1e6 };
}

export function benchCommand(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), "cardlens-bench-"));
  for (let index = 0; index < FILES; index++) {
    writeFileSync(
      join(folder, `${index}.json`),
      (index % 10 === 0 ? FIRST_EXAMPLE : SMALL).replace("Tide Tables", `Agent ${index}`),
    );
  }
  const proof = `${FILES * 0.9} valid`;
  const runs = Array.from({ length: RUNS }, () => ({
    ours: run(["dist/node/cardlens.js", "check", folder], proof),
    bare: run(["bench/bare-validator.js", folder], proof),
  }));
  rmSync(folder, { recursive: true });
  return [
    ratio(
      "The command on 10,000 files, against bare Ajv",
      median(runs.map(({ ours }) => ours.time)),
      median(runs.map(({ bare }) => bare.time)),
      5,
    ),
    atMost("Its peak memory", Math.max(...runs.map(({ ours }) => ours.megabytes)), 300, "MB"),
  ];
}
