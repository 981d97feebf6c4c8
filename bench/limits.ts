// The built command on the cards that cost the most.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COSTLY_SHAPES, costlyCard } from "./costly-cards.ts";
import { atMost, type Figure } from "./measure.ts";

const COMMANDS = ["check", "fix", "upgrade", "convert --to both", "diff"];
const MOST_MS = 3000;

/** The card goes in on standard input. `diff` compares it with an earlier release, which had another name. */
function timeOf(command: string, input: string, scratch: string): number {
  const args = ["--max-old-space-size=512", "dist/node/cardlens.js", ...command.split(" ")];
  if (command === "diff") {
    const earlier = join(scratch, "earlier.json");
    writeFileSync(earlier, input.replace("Tide Tables", "Tides"));
    args.push(earlier);
  }
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [...args, "-"], { input, maxBuffer: 1 << 30 });
  if (status !== 0 && status !== 1) throw new Error(`${command} ended with ${status}.`);
  return performance.now() - start;
}

export function benchLimits(): Figure[] {
  const cards = COSTLY_SHAPES.map((shape) => ({ shape, text: costlyCard(shape) }));
  const scratch = mkdtempSync(join(tmpdir(), "cardlens-bench-"));
  try {
    return COMMANDS.map((command) => {
      const runs = cards.map(({ shape, text }) => ({ shape, time: timeOf(command, text, scratch) }));
      const { shape, time } = runs.sort((a, b) => b.time - a.time)[0]!;
      return atMost(`${command} on the slowest of ${runs.length} costly 2 MB cards (${shape})`, time, MOST_MS, "ms");
    });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
