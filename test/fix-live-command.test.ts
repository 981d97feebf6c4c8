import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startAgent } from "./support/agents.ts";
import { pretty } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";
import { running } from "./support/running.ts";

const claimsStreaming = (card) => ({ ...card, capabilities: { streaming: true } });

test("prints the card at an address, corrected to what the agent does", async () => {
  const agent = await running(startAgent({ lie: claimsStreaming }));
  const { code, stdout, stderr } = await cardlens(["fix", "--live", "--header", "X-Key: k7Qp2Lm9x", agent.url]);
  expect([code, JSON.parse(stdout).capabilities.streaming]).toEqual([0, false]);
  expect(stderr).toContain("capabilities.streaming");
  expect(agent.activity.executions).toBe(0);
});

test("corrects a file in place, and changes nothing else in it", async () => {
  const agent = await running(startAgent({ lie: claimsStreaming }));
  const cwd = folderWith({ "card.json": pretty(agent.card) });
  expect((await cardlens(["fix", "--live", "--write", "card.json"], { cwd })).code).toBe(0);
  expect(readFileSync(join(cwd, "card.json"), "utf8")).toBe(
    pretty({ ...agent.card, capabilities: { streaming: false } }),
  );
});

test("credentials without --live are refused", async () => {
  const { code, stderr } = await cardlens(["fix", "--query", "key=1", "-"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("need --live")]);
});
