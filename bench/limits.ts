// The built command on the cards that cost the most.
import { spawnSync } from "node:child_process";
import { COSTLY_SHAPES, costlyCard } from "./costly-cards.ts";
import { atMost, type Figure } from "./measure.ts";

function timeOf(command: string, input: string): number {
  const start = performance.now();
  const args = ["--max-old-space-size=512", "dist/node/cardlens.js", command, "-"];
  const { status } = spawnSync(process.execPath, args, { input, maxBuffer: 1 << 30 });
  if (status !== 0 && status !== 1) throw new Error(`${command} ended with ${status}.`);
  return performance.now() - start;
}

export function benchLimits(): Figure[] {
  return ["check", "fix", "upgrade"].map((command) => {
    const runs = COSTLY_SHAPES.map((shape) => ({ shape, time: timeOf(command, costlyCard(shape)) }));
    const { shape, time } = runs.sort((a, b) => b.time - a.time)[0]!;
    return atMost(`${command} on the slowest of ${runs.length} costly 2 MB cards (${shape})`, time, 15_000, "ms");
  });
}
