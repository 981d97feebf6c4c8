// Where a framework's client differs from its SDK, and what a user is told about that.
import { describe, expect, test } from "vitest";
import { analyze } from "../src/core/analyze.ts";
import { adviceFor, describeFailingFrameworks } from "../src/core/clients/describe.ts";
import { standingOf } from "../src/core/clients/standing.ts";
import { check, convert } from "../src/core/index.ts";
import { replying } from "../src/core/rules/sample-evidence.ts";
import { serving } from "../src/core/rules/samples.ts";
import { inspect } from "../src/node/index.ts";
import { cardText, olderCardText } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";
import { current, legacy, MESSAGE, rpc, rpc03, startMockAgent, STREAMS, WORDS } from "./support/mock-agents.ts";
import { json } from "./support/mock.ts";
import { running } from "./support/running.ts";

const usableIn = ({ frameworkClients }) => frameworkClients.filter(({ usable }) => usable).map(({ client }) => client);
const callerIn = ({ frameworkClients }, id) => frameworkClients.find(({ client }) => client === id);
const reasonOf = (report, id) => callerIn(report, id).reasons[0];

const OF_1_0 = ["adk-python", "ag2", "agent-framework"];
const OTHER_BINDING = { url: "https://grpc.example.com", protocolBinding: "GRPC" };

describe("a card alone", () => {
  test.each([
    ["1.0", cardText(), OF_1_0],
    ["0.3", olderCardText(), ["adk-js", "adk-python", "agent-framework", "crewai", "strands-python"]],
    ["both versions", convert(cardText(), { to: "both" }).text, ["adk-js", ...OF_1_0, "crewai", "strands-python"]],
    ["HTTP+JSON alone", cardText(serving({ protocolBinding: "HTTP+JSON" })), ["adk-python", "ag2"]],
    ["plain http", cardText(serving({ url: "http://tides:8080/a2a" })), ["ag2", "agent-framework"]],
    ["plain http on loopback", cardText(serving({ url: "http://localhost:8080/a2a" })), OF_1_0],
    ["a second origin", cardText(serving({}, OTHER_BINDING)), ["ag2", "agent-framework"]],
    ["gRPC first", cardText(serving(OTHER_BINDING, {})), ["agent-framework"]],
    ["0.3 first", cardText(serving({ protocolVersion: "0.3" }, {})), ["adk-python", "agent-framework"]],
    ["a misspelt binding", cardText(serving({ protocolBinding: "JSON-RPC" })), ["agent-framework"]],
    ["no card", "{", []],
  ])("of %s", (_, text, expected) => expect(usableIn(check(text))).toEqual(expected));

  test("a refusal names its cause, the author's remedy and the caller's option", () => {
    expect(reasonOf(check(cardText(serving({ url: "http://tides:8080/a2a" }))), "adk-python")).toMatchObject({
      pointer: "/supportedInterfaces/0/url",
      message: expect.stringContaining("https"),
      remedy: expect.stringMatching(/https:\/\/.+`agent_card`/),
    });
  });

  test("Agent Framework's callers are told not to pass the address as its `url`", () => {
    const told = check(cardText()).frameworkClients.filter((each) =>
      adviceFor(each).join().includes("A2ACardResolver"),
    );
    expect(told.map(({ client }) => client)).toEqual(["agent-framework"]);
  });

  test("a server that is known to return early loses the clients that neither stream nor poll", () => {
    const usableWith = (fields) => usableIn(check(cardText(fields), { framework: "fasta2a" }));
    expect([usableWith({}), usableWith(STREAMS)]).toEqual([["ag2"], ["adk-python", "ag2"]]);
  });

  test("a framework that takes only JSON-RPC names its option for HTTP+JSON", () => {
    const report = check(olderCardText({ preferredTransport: "HTTP+JSON" }));
    const remedies = ["crewai", "strands-python"].map((id) => reasonOf(report, id));
    expect(remedies).toMatchObject([
      { remedy: expect.stringContaining("ClientTransportConfig") },
      { remedy: expect.stringContaining("supported_transports") },
    ]);
    expect(remedies[0].id).not.toBe(remedies[1].id);
  });

  test("only the frameworks that fail where their SDK works get a line", () => {
    expect(describeFailingFrameworks(check(cardText()))).toBeUndefined();
    expect(describeFailingFrameworks(check(olderCardText()))).toMatch(/^AG2 fails although its SDK works/);
  });

  test("a framework that can use the card does not spare it `no-client`", () => {
    const report = check(cardText(serving({ protocolBinding: "JSON-RPC" })));
    expect([usableIn(report), report.passed]).toEqual([["agent-framework"], false]);
  });
});

const SCHEMES = {
  token: { type: "http", scheme: "bearer" },
  key: { type: "apiKey", in: "header", name: "X-Key" },
  openId: { type: "openIdConnect", openIdConnectUrl: "https://auth.example.com/openid" },
};
const asking = (...names) => ({
  securitySchemes: SCHEMES,
  security: names.map((name) => (name ? { [name]: [] } : {})),
});

describe("CrewAI reads only the first way to sign in", () => {
  test.each([
    [["token"], "yes"],
    [["token", "key"], "losses"],
    [["openId", "token"], "no"],
    [["", "token"], "no"],
  ])("%j is %s", (names, standing) => {
    expect(standingOf(callerIn(check(olderCardText(asking(...names))), "crewai"))).toBe(standing);
  });

  test.each([
    ["Authorization: Bearer tide-token", true],
    ["X-Key: tide-key-123", false],
  ])("with %s", async (header, usable) => {
    const card = (url) => ({ ...legacy(url), ...asking("token", "key") });
    const { url } = await running(startMockAgent({ card, agent: rpc03() }));
    const report = await inspect(url, { send: "hi", headers: [header] });
    expect([callerIn(report, "crewai").usable, callerIn(report, "strands-python").usable]).toEqual([usable, true]);
  });
});

describe("a fetched card", () => {
  test("ADK refuses an interface that spells the host another way, and --require says so", async () => {
    const card = (url) => current()(url.replace("127.0.0.1", "localhost"));
    const { url } = await running(startMockAgent({ card, agent: rpc() }));
    expect(reasonOf(await inspect(url), "adk-python").message).toContain("origin");
    const exitOf = async (id) => (await cardlens(["check", "--require", id, url])).code;
    expect([await exitOf("adk-python"), await exitOf("ag2")]).toEqual([1, 0]);
  });

  test("under a path, ADK and CrewAI are given the card's own address", async () => {
    const { url, routes } = await running(startMockAgent({ card: legacy, agent: rpc03() }));
    const path = "/tides/.well-known/agent-card.json";
    routes[path] = json(legacy(`${url}/tides`));
    const report = await inspect(`${url}/tides/`);
    const addresses = ["adk-python", "crewai", "strands-python"].map((id) => callerIn(report, id).address);
    expect(addresses).toEqual([url + path, url + path, `${url}/tides/`]);
  });
});

test("the settings take a framework's id", async () => {
  const cwd = folderWith({ "card.json": olderCardText(), "cardlens.config.json": '{"require": ["ag2"]}' });
  const { code, stdout } = await cardlens(["check", "card.json"], { cwd });
  expect([code, stdout]).toEqual([1, expect.stringContaining("AG2")]);
});

const ids = { taskId: "t", contextId: "c" };
const task = (state, more) => ({
  task: { id: "t", contextId: "c", status: { state: `TASK_STATE_${state}` }, ...more },
});
const status = (state, message) => ({ statusUpdate: { ...ids, status: { state: `TASK_STATE_${state}`, message } } });
const DONE = task("COMPLETED", { artifacts: [{ artifactId: "a", parts: [{ text: WORDS }] }] });
const streaming =
  (...events) =>
  (_request, response, id) =>
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(events.map((result) => `data: ${JSON.stringify({ jsonrpc: "2.0", id, result })}\n\n`).join(""));

describe("a test message", () => {
  const inStream = (...events) => [STREAMS, { SendStreamingMessage: streaming(...events) }];
  const inReply = (result) => [{}, { SendMessage: { result } }];

  test.each([
    ["an artifact", inReply(DONE), OF_1_0],
    ["the final status", inStream(task("SUBMITTED"), status("COMPLETED", MESSAGE.message)), ["adk-python", "ag2"]],
    ["the history", inReply(task("COMPLETED", { history: [MESSAGE.message] })), ["adk-python", "agent-framework"]],
    [
      "progress",
      inStream(task("SUBMITTED"), status("WORKING", MESSAGE.message), status("COMPLETED")),
      ["agent-framework"],
    ],
    ["a whole task in a stream", inStream(DONE), ["adk-python", "agent-framework"]],
    [
      "an artifact of several parts",
      inReply(task("COMPLETED", { artifacts: [{ artifactId: "a", parts: [{ text: "Low " }, { text: "water" }] }] })),
      ["adk-python", "agent-framework"],
    ],
    ["no place", inReply(task("COMPLETED")), []],
  ])("whose answer is in %s", async (_, [fields, answers], expected) => {
    const { url } = await running(startMockAgent({ card: current(fields), agent: rpc(answers) }));
    expect(usableIn(await inspect(url, { send: "hi" }))).toEqual(expected);
  });

  test.each([[{ live: true }], [{ require: ["ag2"] }]])(
    "with %j, AG2 fails on an agent that forgets its task",
    async (options) => {
      const { url } = await running(startMockAgent({ card: current(), agent: rpc({ SendMessage: { result: DONE } }) }));
      expect(reasonOf(await inspect(url, { send: "hi", ...options }), "ag2").message).toContain(
        "asks for the task again",
      );
    },
  );

  test.each([
    [7, 7, OF_1_0],
    [7, 61, ["adk-python", "ag2"]],
    [61, 61, ["adk-python"]],
  ])("that is silent for %d s, and ends after %d s", (silence, duration, expected) => {
    const facts = { answerIn: "message", isStream: true, silenceMs: silence * 1000, durationMs: duration * 1000 };
    const report = analyze(cardText(STREAMS), replying("result", facts));
    expect(usableIn(report)).toEqual(expected);
    expect(report.clients.find(({ client }) => client === "python-1").usable).toBe(false);
  });
});
