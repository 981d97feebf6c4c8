import { expect, test } from "vitest";
import { InputError, inspect } from "../src/node/index.ts";
import { CARD, cardText, FAULTY_CARD } from "./support/cards.ts";
import { cardlens, checkJson, folderWith } from "./support/command.ts";
import { current, rpc, startMockAgent } from "./support/mock-agents.ts";
import { closedPort, json, redirect, reply, stall, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const WELL_KNOWN = "/.well-known/agent-card.json";
/** Longer than a test may take, so that a test fails if it waits in vain. */
const LONG = "600";

const reset = (request) => request.socket.resetAndDestroy();
const CASES = [
  { name: "resets the connection", handler: reset, cause: "failed before a proper reply" },
  { name: "answers 502", handler: reply(502), cause: "status 502" },
  { name: "answers 503", handler: reply(503), cause: "status 503" },
  { name: "answers 404", handler: reply(404), cause: "answered 404" },
  { name: "shows a page", handler: reply(200, "<html>Starting</html>"), cause: "an HTML page" },
  { name: "reports its health", handler: json({ status: "starting" }), cause: "JSON of another kind" },
  { name: "hangs", handler: stall, cause: "did not answer" },
];

/** An agent that meets the first two requests for its card with `handler`. */
async function startingAgent(handler) {
  const agent = await running(startMockAgent({ card: current(), agent: rpc() }));
  const served = agent.routes[WELL_KNOWN];
  let asked = 0;
  agent.routes[WELL_KNOWN] = (request, response) => (++asked > 2 ? served : handler)(request, response);
  return agent;
}

test.each(CASES)("--wait outlasts a server that at first $name", async ({ handler }) => {
  const { url } = await startingAgent(handler);
  const { code, results } = await checkJson(["--wait", LONG, "--live", url]);
  expect([code, results[0].conclusion.outcome]).toEqual([0, "works"]);
});

test.each(CASES)("on expiry it says how long it waited for a server that $name", async ({ handler, cause }) => {
  const { url } = await running(startMock({ "*": handler }));
  const { status, message } = await inspect(url, { wait: 1.5 });
  expect([status, message]).toEqual(["unreachable", expect.stringMatching(`^Waited 1.5 s for the card\\. .*${cause}`)]);
});

test("files, and addresses whose turn comes after the deadline, are still checked", async () => {
  const dead = Array(6).fill(`127.0.0.1:${await closedPort()}`);
  const { url } = await running(startMock({ [WELL_KNOWN]: json(CARD) }));
  const cwd = folderWith({ "card.json": cardText() });
  const { code, results } = await checkJson(["--wait", "1", ...dead, url, "card.json"], { cwd });
  expect([code, ...results.slice(-3).map(({ status }) => status)]).toEqual([2, "unreachable", "checked", "checked"]);
  expect(results[0].message).toMatch(/^Waited 1 s .* refused the connection/);
});

test.each([
  ["a sign-in", reply(401), "protected"],
  ["a bad request", reply(400), "unreachable"],
  ["a redirect that clients do not follow", redirect("ftp://127.0.0.1/card"), "unreachable"],
  ["a faulty card", json(FAULTY_CARD), "checked"],
  ["a card that is broken JSON", reply(200, cardText().slice(0, -3)), "checked"],
])("it does not wait on %s", async (_name, handler, status) => {
  const { url } = await running(startMock({ "*": handler }));
  expect(await inspect(url, { wait: Number(LONG) })).toMatchObject({ status, passed: false });
});

test("it does not wait on a port that speaks no TLS, or on a bad address", async () => {
  const { port } = await running(startMock());
  const { results } = await checkJson(["--wait", LONG, `https://127.0.0.1:${port}`, "ftp://127.0.0.1"]);
  expect(results.map(({ message }) => message)).toEqual([
    expect.stringContaining("does not speak TLS"),
    expect.not.stringContaining("Waited"),
  ]);
});

test("diff waits too, and so does a listing", async () => {
  const agent = await startingAgent(reply(502));
  const input = JSON.stringify(agent.card);
  expect((await cardlens(["diff", "--wait", LONG, "-", agent.url], { input })).stdout).toContain("No changes");
  const { url } = await startingAgent(reply(502));
  expect((await checkJson(["--wait", LONG, "--each", url + WELL_KNOWN])).code).toBe(0);
});

test.each(["soon", "-1", "0", "", "30s", "Infinity", "3601"])("--wait %j is refused", async (value) => {
  const { code, stderr } = await cardlens(["check", `--wait=${value}`, "-"], { input: cardText() });
  expect([code, stderr]).toEqual([2, expect.stringContaining("number of seconds")]);
});

test("the library refuses a bad wait, and the command says when no input can be waited for", async () => {
  await expect(inspect("card.json", { wait: "5" })).rejects.toThrow(InputError);
  const { code, stderr } = await cardlens(["check", "--wait", LONG, "-"], { input: cardText() });
  expect([code, stderr]).toEqual([0, expect.stringContaining("--wait has no effect")]);
});
