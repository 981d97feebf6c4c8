// What a run that calls the agent comes to: it works, it fails, or it could not be tried.
import { describe, expect, test } from "vitest";
import { offerOf } from "../src/core/agent/live/extended-card.ts";
import { analyze } from "../src/core/analyze.ts";
import { fixLive } from "../src/core/repair/follow-agent.ts";
import { verdictOf } from "../src/core/report/verdict.ts";
import { answering, HOME } from "../src/core/rules/sample-evidence.ts";
import { BEARER, requiring, serving } from "../src/core/rules/samples.ts";
import { candidatesFor } from "../src/inspect/live/candidates.ts";
import { inspect } from "../src/node/index.ts";
import { CARD, CARD_0_3, pretty, summaryOf } from "./support/cards.ts";
import { cardlens } from "./support/command.ts";
import {
  current,
  error,
  guarded,
  legacy,
  MESSAGE,
  MOCK_AGENTS,
  rpc,
  rpc03,
  startMockAgent,
  STREAMS,
  WORDS,
} from "./support/mock-agents.ts";
import { json, reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const WELL_KNOWN = "/.well-known/agent-card.json";
const [LIVE, SEND] = [{ live: true }, { send: "When?" }];
const stream = (...results) =>
  reply(200, results.map((result) => `data: ${JSON.stringify({ jsonrpc: "2.0", id: 1, result })}\n\n`).join(""), {
    "content-type": "text/event-stream",
  });
const start = (agent, card = current()) => running(startMockAgent({ card, agent }));
const usableIn = ({ clients }) => clients.filter(({ usable }) => usable).map(({ client }) => client);
const found = (report, rule) => report.findings.find((finding) => finding.rule === rule);

const SECURED = current(requiring(BEARER));
const MORSE = current({}, { protocolBinding: "https://tides.example.com/bindings/morse" });
const NO_LOOKUP = rpc({ GetTask: error(-32603) });
const ONLY_STREAMS = rpc({
  SubscribeToTask: error(-32601),
  SendStreamingMessage: stream(MESSAGE),
  SendMessage: error(-32603),
});

test.each([
  ["works", /answers in JSONRPC/, LIVE, rpc()],
  ["works", /plain message/, SEND, rpc()],
  ["works", /announces\. Nothing behind/, LIVE, guarded(rpc()), SECURED],
  ["works", /plain message/, { ...LIVE, ...SEND }, NO_LOOKUP],
  ["works", /Not confirmed: streaming/, LIVE, ONLY_STREAMS, current(STREAMS)],
  ["works", /streamed message\.$/, { ...LIVE, ...SEND }, ONLY_STREAMS, current(STREAMS)],
  ["fails", /plain message got/, { ...SEND, sendAs: "plain" }, ONLY_STREAMS, current(STREAMS)],
  ["fails", /HTTP 503/, LIVE, reply(503)],
  [
    "untried",
    /credentials were not accepted/,
    { ...LIVE, headers: ["Authorization: Bearer stale"] },
    guarded(rpc()),
    SECURED,
  ],
  ["fails", /sent no event/, SEND, rpc({ SendStreamingMessage: stream() }), current(STREAMS)],
  ["fails", /plain message got .*Invalid API key/, SEND, rpc({ SendMessage: error(-32603, "Invalid API key") })],
  ["untried", /Sign-in is needed.*--header/, SEND, guarded(rpc()), SECURED],
  ["untried", /Send a test message/, LIVE, NO_LOOKUP],
  ["untried", /HTTP 429/, LIVE, reply(429)],
  ["untried", /no interface/, SEND, rpc(), MORSE],
  ["untried", /no interface/, LIVE, rpc(), MORSE],
  ["untried", /offers no streaming/, { ...SEND, sendAs: "stream" }, rpc()],
])("the verdict's line says %s, and %s", async (outcome, words, options, ...kind) => {
  const report = await inspect((await start(...kind)).url, options);
  expect(report.conclusion.outcome).toBe(outcome);
  expect(verdictOf(report).at(-1)).toMatch(words);
  expect(report.valid).toBe(outcome !== "fails");
  if (outcome !== "untried") expect(usableIn(report).length > 0).toBe(outcome === "works");
});

test("ignoring the rule does not turn a dead agent into one that works", async () => {
  const report = await inspect((await start(reply(503))).url, { ...LIVE, ignore: ["live-interface"] });
  expect(report.conclusion.outcome).toBe("untried");
});

test("a message that completes makes a wrong code for a missing task a warning", async () => {
  const report = await inspect((await start(NO_LOOKUP)).url, { ...LIVE, ...SEND });
  expect(found(report, "refusal-code")).toMatchObject({
    severity: "warning",
    message: expect.stringContaining("-32001"),
  });
});

describe("the clients follow what was seen", () => {
  test("where only the streamed message is answered", async () => {
    const report = await inspect((await start(ONLY_STREAMS, current(STREAMS))).url, { ...SEND, sendAs: "both" });
    expect(report.conclusion).toMatchObject({ outcome: "fails", reason: expect.stringMatching(/plain .*-32603/) });
    expect(usableIn(report)).toEqual(["python-1", "java"]);
  });

  test("where the agent speaks more than it lists", async () => {
    const { url } = await running(startMockAgent(MOCK_AGENTS["lists 0.3 and speaks 1.0 too"]));
    expect(usableIn(await inspect(url))).toEqual(["python-1"]);
    expect(usableIn(await inspect(url, LIVE))).toEqual(["js-1", "python-1", "dotnet", "java"]);
  });

  test("where only 0.3 gets an answer through, as with LangGraph", async () => {
    const task = { id: "t", contextId: "c", status: { state: "TASK_STATE_WORKING" } };
    const newer = rpc({
      SendStreamingMessage: stream({ task }, { ...task, status: { state: "TASK_STATE_COMPLETED" } }),
    });
    const agent = (request, response) => (request.headers["a2a-version"] ? newer : rpc03())(request, response);
    const { url } = await start(agent, (base) => current({ url: `${base}/a2a`, ...STREAMS })(base));
    expect(usableIn(await inspect(url, { ...LIVE, ...SEND }))).toEqual(["js-0.3", "python-0.3"]);
  });
});

describe("a card", () => {
  test("that gives 500 without A2A-Version is lost to the clients that send none", async () => {
    const agent = await start(rpc());
    agent.routes[WELL_KNOWN] = (request, response) =>
      (request.headers["a2a-version"] ? json(agent.card) : reply(500))(request, response);
    const report = await inspect(agent.url, LIVE);
    expect([report.conclusion.outcome, usableIn(report)]).toEqual(["fails", ["js-1", "python-1"]]);
  });

  test.each([
    ["/agents/tides/a2a", "/agents/tides/a2a/agentCard/v1.0"],
    ["/api/a2a/tides", "/api/.well-known/tides/agent-card.json"],
  ])("is found from %s at %s, where only Go can be sent", async (endpoint, path) => {
    const mock = await running(startMock());
    mock.routes[path] = json(current()(mock.url));
    const report = await inspect(mock.url + endpoint);
    expect(found(report, "rest-card-path").message).toContain("standard clients will not find it");
    expect(report.clients.filter(({ usable }) => usable)).toMatchObject([{ client: "go", address: mock.url + path }]);
  });

  test("that is refused has the refusal quoted", async () => {
    const mock = await running(startMock({ "*": json(error(-32602, "Name an assistant_id"), {}, 400) }));
    expect((await inspect(mock.url)).message).toContain('It says "Name an assistant_id"');
  });

  test("that changes with every request is said to", async () => {
    let count = 0;
    const mock = await running(startMock({ "*": (...call) => json({ ...CARD, version: `1.0.${count++}` })(...call) }));
    expect(found(await inspect(mock.url), "unannounced-change").message).toContain("every request");
  });

  test("that names another agent's address is found out", async () => {
    const ferries = await start(rpc(), current({ name: "Ferry Times" }));
    const report = await inspect((await start(rpc(), () => current()(ferries.url))).url, LIVE);
    expect(report.conclusion).toMatchObject({ outcome: "fails", reason: expect.stringContaining("Ferry Times") });
    expect(found(report, "live-interface").fix).toBeDefined();
  });

  test("lists its interface once", async () => {
    const card = (url) => ({ ...legacy(url), additionalInterfaces: [{ url: `${url}/a2a`, transport: "JSONRPC" }] });
    const { live } = await inspect((await start(rpc03(), card)).url, LIVE);
    expect(live.filter(({ check }) => check === "reachable")).toHaveLength(1);
  });

  test("is not sent to a base address that was tried in vain", async () => {
    const card = (url) => ({ ...CARD_0_3, url: `${url}/v1/message:stream` });
    const finding = found(await inspect((await start(reply(404), card)).url, LIVE), "endpoint-is-operation");
    expect([finding.message.includes("probably"), finding.fix]).toEqual([false, undefined]);
  });

  test("gets the version that was confirmed", () => {
    const card = { ...CARD_0_3, url: `${HOME}/a2a`, protocolVersion: undefined };
    const { live } = answering({}, { target: { url: card.url, binding: "JSONRPC", version: "0.3" } });
    expect(JSON.parse(fixLive(pretty(card), { liveEvidence: live }).text).protocolVersion).toBe("0.3.0");
  });
});

test("an OpenID configuration is followed to a token address on its own origin", async () => {
  const agent = await running(startMockAgent(MOCK_AGENTS["has an OpenID configuration"]));
  agent.routes["/openid"] = json({ issuer: agent.url, token_endpoint: `${agent.url}/token` });
  agent.routes["/token"] = reply(404);
  expect(found(await inspect(agent.url, LIVE), "auth-endpoint-missing").message).toMatch(/token_endpoint.*404/);
});

describe("behind a proxy", () => {
  test("a stripped prefix is named", async () => {
    const mock = await running(startMock({ "/agents/tides/a2a": rpc() }));
    mock.routes[`/agents/tides${WELL_KNOWN}`] = json(current()(mock.url));
    const report = await inspect(`${mock.url}/agents/tides/`, LIVE);
    expect(found(report, "live-interface").message).toMatch(
      /at \S+\/agents\/tides\/a2a\. .*strips the prefix \/agents\/tides/,
    );
  });

  test("https is tried where the card says http, and the missing header is named", () => {
    const secure = answering().live.observations[0];
    const target = { ...secure.target, url: secure.target.url.replace("https", "http") };
    const [failed] = answering(
      { reachable: "not-a2a" },
      { target, search: { tried: [secure.target], found: secure.target } },
    ).live.observations;
    expect(candidatesFor(failed, {})).toContainEqual(secure.target);
    const card = { ...CARD, ...serving({ url: target.url }) };
    const report = analyze(pretty(card), { live: { observations: [failed, secure], offer: offerOf(card) } });
    expect(summaryOf(report)).toContain("error live-interface /supportedInterfaces/0");
    expect(found(report, "live-interface").message).toContain("X-Forwarded-Proto");
  });
});

describe("the command", () => {
  const run = async (kind, ...flags) =>
    cardlens(["check", "--live", "--send", "When?", ...flags, (await start(...kind)).url]);

  test("is short on an agent that works, and tells all with --verbose", async () => {
    const [brief, full] = await Promise.all([run([rpc()]), run([rpc()], "--verbose")]);
    expect(brief).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\S+: Works · Valid card · /) });
    expect(brief.stdout).toContain(WORDS);
    expect(brief.stdout.trim().split("\n").length).toBeLessThan(17);
    expect(full.stdout).toMatch(/curl[^]*Checklist for publishing/);
  });

  test("exits 1 on one that fails, and 2 on one that could not be tried", async () => {
    const [failed, untried] = await Promise.all([run([reply(503)]), run([guarded(rpc()), SECURED], "--quiet")]);
    expect(failed).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^\S+: Fails because of the network · .*503.*\n {2}Next: /),
    });
    expect(untried).toMatchObject({ code: 2, stdout: expect.stringMatching(/^\S+: Could not be tried .*--header/) });
  });
});
