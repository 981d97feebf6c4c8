import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { SMALL } from "./cards.ts";
import { type Figure, ms, percentile } from "./measure.ts";

const CALLERS = 200;
const DURATION_MS = 20_000;
/** The callers are impatient: they come back this soon, whatever Retry-After says. */
const RETRY_MS = 250;

type Outcome = "answered" | "told to retry" | "failed";

async function call(relayPort: number, caller: number, address: string, expected: string): Promise<Outcome> {
  const headers = { "content-type": "application/json", "x-forwarded-for": `10.0.0.${caller}` };
  const response = await fetch(`http://127.0.0.1:${relayPort}/api/fetch`, {
    method: "POST",
    headers,
    body: JSON.stringify({ address }),
  });
  const text = await response.text();
  if (response.headers.has("retry-after")) return "told to retry";
  return text.includes(expected) ? "answered" : "failed";
}

export async function benchRelay(): Promise<Figure[]> {
  const agents = createServer((request, response) => request.url!.startsWith("/stalling") || response.end(SMALL));
  await once(agents.listen(0, "127.0.0.1"), "listening");
  const agent = `http://agent.invalid:${(agents.address() as AddressInfo).port}`;
  const relay = fork("bench/relay-process.ts", { execArgv: ["--import", "tsx", "--expose-gc"] });
  const [port] = (await once(relay, "message")) as [number];
  async function memory(): Promise<NodeJS.MemoryUsage> {
    relay.send("memory");
    return ((await once(relay, "message")) as [NodeJS.MemoryUsage])[0];
  }

  const counts: Record<Outcome, number> = { answered: 0, "told to retry": 0, failed: 0 };
  const waits: number[] = [];
  const end = performance.now() + DURATION_MS;
  const callers = Array.from({ length: CALLERS }, async (_, caller) => {
    const stalls = caller % 10 === 0;
    while (performance.now() < end) {
      const start = performance.now();
      const attempt = stalls
        ? call(port, caller, `${agent}/stalling`, "timed out")
        : call(port, caller, agent, '"status":"found"');
      const outcome = await attempt.catch((): Outcome => "failed");
      counts[outcome]++;
      if (outcome === "answered" && !stalls) waits.push(performance.now() - start);
      if (outcome !== "answered") await sleep(RETRY_MS);
    }
  });
  const samples: NodeJS.MemoryUsage[] = [];
  for (let quarter = 0; quarter < 4; quarter++) samples.push(await sleep(DURATION_MS / 4).then(memory));
  await Promise.all(callers);
  relay.kill();
  agents.close();

  const series = (key: "heapUsed" | "rss"): string => samples.map((sample) => Math.round(sample[key] / 1e6)).join(", ");
  const tally = Object.entries(counts).map(([outcome, count]) => `${count.toLocaleString("en")} ${outcome}`);
  return [
    {
      work: "Public relay, 200 callers for 20 s, a tenth on stalling agents",
      measured: `${tally.join(", ")}; p95 of a sound fetch ${ms(percentile(waits, 0.95))}`,
      target: "none failed",
      isMet: counts.failed === 0 && counts.answered > 0,
    },
    {
      work: "Its memory after 5, 10, 15 and 20 s",
      measured: `heap ${series("heapUsed")} MB; resident ${series("rss")} MB`,
      target: "the last heap within 1.25× of the first",
      isMet: samples.at(-1)!.heapUsed <= 1.25 * samples[0]!.heapUsed,
    },
  ];
}
