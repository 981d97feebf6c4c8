// Runs each agent again with a fault that is not its card's, and checks that the card does not get the blame.
import pMap from "p-map";
import type { Conclusion } from "../src/core/report/report.ts";
import { inspect } from "../src/node/index.ts";
import { behindNginx } from "./nginx.ts";
import type { Program } from "./program.ts";
import { startAgents } from "./record-verdicts.ts";
import { LabError } from "./toolchains.ts";

const AGENTS_AT_ONCE = 12;

async function conclusionOn(url: string, ...headers: string[]): Promise<Conclusion | undefined> {
  const result = await inspect(`${url}/`, { live: true, send: "hello", timeout: 20, headers });
  return result.status === "checked" ? result.conclusion : undefined;
}

/** Returns whether every card that is valid in a plain run stayed valid. */
export async function checkCauses(programs: Program[]): Promise<boolean> {
  const agents = await startAgents(programs);
  const upstreams = agents.flatMap(({ url }) => [{ url }, { url, isRateLimited: true }]);
  const blamed: string[] = [];
  let runs = 0;

  await behindNginx(upstreams, async (urls, refusedRequests) => {
    async function compare({ name, url }: (typeof agents)[number], index: number): Promise<void> {
      const [direct, proxied] = [await conclusionOn(url), await conclusionOn(urls[2 * index]!)];
      const trials = [
        ["with a wrong token", direct, () => conclusionOn(url, "Authorization: Bearer mistyped-token")],
        ["with a header that is no credential", direct, () => conclusionOn(url, "User-Agent: lab")],
        ["behind a rate limit", proxied, () => conclusionOn(urls[2 * index + 1]!)],
      ] as const;
      for (const [trial, plain, run] of trials) {
        if (!plain?.isCardValid) continue;
        const conclusion = await run();
        runs++;
        if (!conclusion?.isCardValid) blamed.push(`${name}, ${trial}: ${conclusion?.reason ?? "no card"}`);
      }
    }
    await pMap(agents, compare, { concurrency: AGENTS_AT_ONCE });
    if (refusedRequests() === 0) throw new LabError("nginx refused no request, so its rate limit was not tried.");
  });

  console.log(`${blamed.length} of ${runs} runs on ${agents.length} agents blame a sound card.`);
  for (const line of blamed) console.log(`  ${line}`);
  return blamed.length === 0;
}
