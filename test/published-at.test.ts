// An agent under test has a local address and a public one.
import { expect, test } from "vitest";
import { serving } from "../src/core/rules/samples.ts";
import { inspect } from "../src/node/index.ts";
import { CARD, cardText } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";
import { current, error, rpc, startMockAgent } from "./support/mock-agents.ts";
import { closedPort, json, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const cwd = folderWith({ "one.json": cardText() });
const run = (args) => cardlens(["diff", ...args], { cwd });

test("--published-at compares an agent under test as if it had its public address", async () => {
  const mock = await running(startMock());
  const serve = (url) => (mock.routes["/.well-known/agent-card.json"] = json({ ...CARD, ...serving({ url }) }));
  const { origin, pathname } = new URL(CARD.supportedInterfaces[0].url);
  const exitOf = async (...flags) => (await run(["one.json", mock.url, "--strict", ...flags])).code;

  serve(`http://localhost:${mock.port}${pathname}`);
  expect([await exitOf(), await exitOf("--published-at", `${origin}/`)]).toEqual([1, 0]);
  for (const moved of [`${mock.url}/elsewhere`, `http://localhost:${await closedPort()}${pathname}`]) {
    serve(moved);
    expect(await exitOf("--published-at", origin)).toBe(1);
  }
});

test.each([
  ["tides.example.com", /takes a base URL/],
  ["https://tides.example.com/?key=1", /takes a base URL/],
  ["https://tides.example.com", /address of a running agent/],
])("--published-at %s with two files is refused", async (address, message) => {
  expect(await run(["one.json", "one.json", "--published-at", address])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});

/** The agent under test is broken, and its card names the published agent, which is sound. */
async function brokenAgentNaming(path) {
  const published = await running(startMock({ "*": rpc() }));
  const card = () => current()(published.url + path);
  return { published, local: await running(startMockAgent({ card, agent: rpc({ SendMessage: error(-32603) }) })) };
}

test.each(["", "/agents/tides"])(
  "check calls the agent under test, and never the published one at %j",
  async (path) => {
    const { published, local } = await brokenAgentNaming(path);
    const { conclusion } = await inspect(local.url, { live: true, send: "hi", publishedAt: published.url + path });
    expect([conclusion.outcome, published.requests]).toEqual(["fails", []]);
    expect(local.requests).toContainEqual(expect.objectContaining({ method: "POST", path: "/a2a" }));
  },
);

test("another path on the published host is another agent, and the verdict says where the calls went", async () => {
  const { published, local } = await brokenAgentNaming("/tides-2");
  const { conclusion } = await inspect(local.url, { send: "hi", publishedAt: `${published.url}/tides` });
  expect(conclusion.caveats).toEqual([expect.stringContaining(`The calls went to 127.0.0.1:${published.port}`)]);
});

test.each([
  [["one.json"], /address of a running agent/],
  [["--key", "key.json", "localhost:1"], /--key in a run of its own/],
])("check --published-at %j is refused", async (args, message) => {
  const { code, stdout, stderr } = await cardlens(["check", "--published-at", "https://tides.example.com", ...args], {
    cwd,
  });
  expect([code, stdout + stderr]).toEqual([2, expect.stringMatching(message)]);
});
