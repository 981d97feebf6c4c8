// `npm run bench [-- engine command limits page relay]` prints the table that docs/performance.md holds.
import { availableParallelism, cpus } from "node:os";
import { benchCommand } from "./command.ts";
import { benchEngine } from "./engine.ts";
import { benchLimits } from "./limits.ts";
import { benchPage } from "./page.ts";
import { benchRelay } from "./relay.ts";

const BENCHMARKS = {
  engine: benchEngine,
  command: benchCommand,
  limits: benchLimits,
  page: benchPage,
  relay: benchRelay,
};
const wanted = process.argv.slice(2);

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log("| Work | Measured | Target | Met |\n| --- | --- | --- | --- |");
for (const [name, bench] of Object.entries(BENCHMARKS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const { work, measured, target, isMet } of await bench()) {
    console.log(`| ${work} | ${measured} | ${target ?? "none"} | ${target ? (isMet ? "yes" : "**no**") : ""} |`);
  }
}
