import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { ANSWER, startAgent } from "../../../test/support/agents.ts";
import { CARD, CARD_0_3, pretty, summaryOf } from "../../../test/support/cards.ts";
import { closedPort, endless, json, redirect, reply, startMock } from "../../../test/support/mock.ts";
import { posingAsPublic, running } from "../../../test/support/running.ts";
import { offerOf } from "../../core/agent/live/extended-card.ts";
import { planOf } from "../../core/agent/live/targets.ts";
import { sendingPlanOf } from "../../core/agent/live/test-message.ts";
import { analyze } from "../../core/analyze.ts";
import { cardIn } from "../../core/card/card.ts";
import { BEARER, requiring, serving } from "../../core/rules/samples.ts";
import { createGuard } from "../../node/guard.ts";
import { guardedTransport } from "../../node/transport.ts";
import { prepareJob } from "../jobs.ts";
import { curlLine } from "./curl.ts";

const FLAGS = ["streaming", "pushNotifications", "extendedAgentCard"];
const all = (value) => Object.fromEntries(FLAGS.map((flag) => [flag, value]));
const run = (name, request, context) =>
  prepareJob(name, request, { transport: guardedTransport(), reach: "local", ...context })();
const origin = { url: "http://127.0.0.1/", zone: "loopback" };

const observe = async (card, request, context) => ({
  observations: await run("live", { ...request, targets: planOf(cardIn(pretty(card))).targets }, context),
  offer: offerOf(card),
});
const send = (card, context) => run("send", { ...sendingPlanOf(cardIn(pretty(card))), text: "When?" }, context);

const liveCheck = async (card, request, context) =>
  analyze(pretty(card), { origin, live: await observe(card, request, context) });
const sendTo = async (card, context) => analyze(pretty(card), { origin, sent: await send(card, context) });

const outcomes = ({ live }, check) => live.filter((cell) => cell.check === check).map(({ outcome }) => outcome);
const thrice = (outcome) => [outcome, outcome, outcome];
const withInterfaces = (change) => (card) => ({
  ...card,
  supportedInterfaces: card.supportedInterfaces.map((entry) => ({ ...entry, ...change(entry) })),
});
const at = (url, fields) => ({ ...CARD, ...serving({ url, ...fields }) });

describe.each([true, false])("an honest agent with every flag %s", (value) => {
  test.each([
    { version: "1.0" },
    { version: "1.0", tenant: "north/east" },
    { version: "1.0", compat: true },
    { version: "0.3" },
  ])("%o is never contradicted, and does no work", async (options) => {
    const agent = await running(startAgent({ ...options, flags: all(value) }));
    const result = await liveCheck(agent.card);
    expect(summaryOf(result)).toEqual([]);
    expect(new Set(outcomes(result, "reachable"))).toEqual(new Set(["confirmed"]));
    const certain = result.live.slice(0, options.version === "1.0" ? 12 : 4);
    expect(certain.filter(({ outcome }) => outcome !== "confirmed")).toEqual([]);
    expect(result.questions.map(({ answer }) => answer)).toEqual(Array(6).fill("yes"));
    expect(agent.activity).toEqual({ executions: 0, savedTasks: 0 });
  });
});

describe("a lying card", () => {
  test.each(
    FLAGS.flatMap((flag) => [
      [flag, true],
      [flag, false],
    ]),
  )("that says %s is %s is caught on all three bindings", async (flag, claim) => {
    const lie = (card) => ({ ...card, capabilities: { ...card.capabilities, [flag]: claim } });
    const agent = await running(startAgent({ flags: all(!claim), lie }));
    const result = await liveCheck(agent.card);
    expect(outcomes(result, flag)).toEqual(thrice("contradicted"));
    expect(summaryOf(result)).toEqual([`error live-capability /capabilities/${flag}`]);
    expect(result.questions[claim ? 3 : 4].answer).toBe("no");
  });

  test("about its address is caught on all three bindings", async () => {
    const port = await closedPort();
    const agent = await running(
      startAgent({ lie: withInterfaces(({ url }) => ({ url: url.replace(/:\d+/, `:${port}`) })) }),
    );
    const result = await liveCheck(agent.card);
    expect(summaryOf(result)).toEqual(
      [0, 1, 2].map((index) => `error live-interface /supportedInterfaces/${index}/url`),
    );
  });

  test("about its path, binding or version is caught", async () => {
    const [current, older] = await Promise.all(["1.0", "0.3"].map((version) => running(startAgent({ version }))));
    const [rpc, rest, grpc] = current.card.supportedInterfaces;
    const supportedInterfaces = [
      [
        { ...rpc, url: current.url },
        { ...rest, url: `${rest.url}/v2/x` },
        { ...grpc, url: `127.0.0.1:${current.port}` },
      ],
      [
        { ...rpc, url: rest.url },
        { ...rest, url: rpc.url },
        { ...rpc, url: `http://${grpc.url}` },
      ],
      current.card.supportedInterfaces.map((entry) => ({ ...entry, protocolVersion: "0.3" })),
      [
        { ...rpc, url: older.card.url },
        { ...rest, url: `${older.url}/rest` },
        { ...grpc, url: `127.0.0.1:${older.grpcPort}` },
      ],
    ];
    for (const list of supportedInterfaces) {
      const { live } = await liveCheck({ ...CARD, supportedInterfaces: list }, { search: {} });
      expect(live.filter(({ check, outcome }) => check === "reachable" && outcome !== "contradicted")).toEqual([]);
    }
  });
});

describe("the extended card", () => {
  test("is fetched with credentials and checked, and they are shown nowhere", async () => {
    const agent = await running(startAgent({ flags: all(true), token: "hunter2", extended: { version: "" } }));
    const result = await liveCheck(agent.card, { address: agent.url, headers: ["Authorization: Bearer hunter2"] });
    expect(summaryOf(result)).toEqual(["warning extended-card-invalid /capabilities/extendedAgentCard"]);
    expect(summaryOf(result.extendedCard)).toEqual(["error missing-field /version"]);
    expect(result.live[0].curl).toContain('"$A2A_AUTHORIZATION"');
    expect(JSON.stringify(result)).not.toContain("hunter2");
  });

  test("is warned of when a fuller one is handed to anyone", async () => {
    const lie = (card) => ({ ...card, skills: [{ ...card.skills[0], id: "only-this" }] });
    const agent = await running(startAgent({ flags: all(true), lie }));
    const result = await liveCheck({ ...agent.card, supportedInterfaces: agent.card.supportedInterfaces.toReversed() });
    expect(summaryOf(result)).toEqual(["warning extended-card-exposed /capabilities/extendedAgentCard"]);
    expect(summaryOf(result.extendedCard)).toEqual([]);
  });
});

const rpcError = (code) => ({ jsonrpc: "2.0", id: 1, error: { code, message: "" } });
const EVENTS = { "content-type": "text/event-stream" };
const limits = { requestMs: 400, inspectionMs: 30_000 };
const streamingWith =
  (stream, other = json(rpcError(-32001))) =>
  (request, response) =>
    (request.headers.accept === "text/event-stream" ? stream : other)(request, response);

describe("against mocks", () => {
  test.each([
    ["401", reply(401), "contradicted", /card declares none/],
    ["405 at the root", reply(405), "contradicted", /HTTP 405/],
    ["a catch-all page", reply(200, "<html>"), "contradicted", /HTML page/],
    ["a gateway error", reply(502), "contradicted", /HTTP 502/],
    ["a rate limit", reply(429), "inconclusive", /HTTP 429/],
    ["an A2A error under HTTP 404", json(rpcError(-32001), {}, 404), "confirmed", /answers in JSONRPC/],
  ])("%s is judged by what it proves", async (_name, handler, outcome, reason) => {
    const mock = await running(startMock({ "*": handler }));
    expect((await liveCheck(at(mock.url))).live[0]).toMatchObject({ outcome, reason: expect.stringMatching(reason) });
  });

  test.each([
    [503, {}, ["error live-interface /supportedInterfaces/0"]],
    [401, {}, ["error undeclared-sign-in /securityRequirements"]],
    [401, requiring(BEARER), []],
  ])("a %i that the card does not lead clients to expect is an error", async (status, fields, findings) => {
    const mock = await running(startMock({ "*": reply(status) }));
    expect(summaryOf(await liveCheck({ ...at(mock.url), ...fields }))).toEqual(findings);
  });

  test.each([
    ["HTTP+JSON", "1.0"],
    ["HTTP+JSON", "0.3"],
    ["JSONRPC", "1.0"],
  ])("a message over %s %s is sent as plain JSON, as the SDKs send it", async (protocolBinding, protocolVersion) => {
    const mock = await running(startMock({ "*": reply(200, "{}") }));
    await send({ ...CARD, ...serving({ url: mock.url, protocolBinding, protocolVersion }) });
    expect(mock.requests.map(({ headers }) => headers["content-type"])).toEqual(["application/json"]);
  });

  test("a router's 404 is not taken for a missing task, and Python 0.3's is", async () => {
    const reachable = async (message) => {
      const mock = await running(startMock({ "*": json({ message }, {}, 404) }));
      return (await liveCheck({ ...CARD_0_3, url: mock.url, preferredTransport: "HTTP+JSON" })).live[0].outcome;
    };
    expect(await reachable("Route GET:/v1/tasks/1 not found")).toBe("contradicted");
    expect(await reachable("Task not found")).toBe("confirmed");
  });

  test("a 0.3 answer that is the same either way is inconclusive", async () => {
    const mock = await running(
      startMock({ "*": streamingWith(reply(200, `data: ${JSON.stringify(rpcError(-32001))}\n\n`, EVENTS)) }),
    );
    const result = await liveCheck({ ...CARD_0_3, url: mock.url, capabilities: { streaming: true } });
    expect(result.live.map(({ outcome }) => outcome)).toEqual(["confirmed", ...thrice("inconclusive")]);
    expect(result.questions[3].answer).toBe("not tested");
  });

  test("a stream that never ends is closed", async () => {
    const silent = await running(startMock({ "*": streamingWith(endless(": ping\n\n", 10, EVENTS)) }));
    expect((await liveCheck(at(silent.url), {}, { limits })).live[1]).toMatchObject({
      outcome: "inconclusive",
      reason: expect.stringContaining("no event"),
    });
  });

  test("of 1,000 interfaces eight are called, and the report says so", async () => {
    const mock = await running(startMock({ "*": json(rpcError(-32001)) }));
    const result = await liveCheck({
      ...CARD,
      ...serving(...Array.from({ length: 1000 }, (_, index) => ({ url: `${mock.url}/${index}` }))),
    });
    expect(mock.requests).toHaveLength(8 * 4);
    expect(result.findings.find(({ rule }) => rule === "live-check-capped").message).toContain("992 interfaces");
  });

  test("credentials reach neither another origin's interface nor a redirect's target, and an echo of them is hidden", async () => {
    const other = await running(startMock());
    const echo = (request, response) => reply(400, request.headers["x-key"])(request, response);
    const own = await running(startMock({ "/echo": echo, "*": redirect(other.url, 307) }));
    const card = { ...CARD, ...serving({ url: own.url }, { url: other.url }, { url: `${own.url}/echo` }) };
    const result = await liveCheck(card, { address: own.url, headers: ["X-Key: hunter2"] });
    expect(own.requests.map(({ headers }) => headers["x-key"])).toEqual(thrice("hunter2"));
    expect(other.requests).toHaveLength(4);
    expect(JSON.stringify([other.requests, result])).not.toContain("hunter2");
  });

  test("public mode withholds a reply that is not A2A, and sends no message", async () => {
    const mock = await running(startMock({ "*": json({ password: "hunter2" }) }));
    expect(JSON.stringify(await liveCheck(at(mock.url), {}, { isPublic: true }))).not.toContain("hunter2");
    mock.routes["*"] = json(" ".repeat(200_000));
    expect((await liveCheck(at(mock.url), {}, { isPublic: true })).live[0].reason).toContain("128 KiB");
    await expect(sendTo(at(mock.url), { isPublic: true })).rejects.toThrow(/sends no messages/);
  });
});

describe("the guard", () => {
  test("keeps a public host's card from leading to loopback, in every binding", async () => {
    const mock = await running(startMock());
    const card = {
      ...CARD,
      ...serving(
        { url: mock.url },
        { url: mock.url, protocolBinding: "HTTP+JSON" },
        { url: `127.0.0.1:${mock.port}`, protocolBinding: "GRPC" },
      ),
    };
    const result = await liveCheck(card, { publicOnly: true });
    expect(result.live.filter(({ reason }) => reason.includes("request was refused"))).toHaveLength(3);
    expect(mock.connections()).toBe(0);
  });

  test("decides the address that gRPC and HTTP connect to", async () => {
    // Only the guard can resolve this name.
    const agent = await running(
      startAgent({ lie: withInterfaces(({ url }) => ({ url: url.replace("127.0.0.1", "agent.invalid") })) }),
    );
    const transport = guardedTransport(
      posingAsPublic(
        ["agent.invalid"],
        createGuard(async () => []),
      ),
    );
    expect(outcomes(await liveCheck(agent.card, {}, { transport }), "reachable")).toEqual(thrice("confirmed"));
  });
});

describe.each(["1.0", "0.3"])("a test message in %s", (version) => {
  test.each([true, false])("gets a real answer on each binding, with streaming %s", async (streaming) => {
    const agent = await running(startAgent({ version, flags: { streaming } }));
    for (const { url, binding } of planOf(cardIn(pretty(agent.card))).targets) {
      const { sent } = await sendTo({
        ...at(url, { protocolBinding: binding, protocolVersion: version }),
        capabilities: { streaming },
      });
      expect(sent).toMatchObject({ outcome: "confirmed", reply: expect.stringContaining(ANSWER) });
      expect(/stream/i.test(sent.request)).toBe(streaming);
    }
    expect(agent.activity.executions).toBe(3);
  });
});

test("a test message that the agent refuses is an error", async () => {
  const agent = await running(startAgent({ lie: (card) => ({ ...card, capabilities: { streaming: true } }) }));
  expect(summaryOf(await sendTo(agent.card))).toEqual(["error test-message /supportedInterfaces/0"]);
});

test("a dead interface is reported once, and no client is said to be able to use it", async () => {
  const card = at(`http://127.0.0.1:${await closedPort()}`);
  const report = analyze(pretty(card), { origin, live: await observe(card), sent: await send(card) });
  expect(summaryOf(report)).toEqual(["error live-interface /supportedInterfaces/0/url"]);
  expect(report.clients.filter(({ usable }) => usable)).toEqual([]);
});

test("a shell reads the curl line back as the exact request", async () => {
  const [url, body] = [new URL("http://127.0.0.1/a'b$(id)"), `{"tenant":"'; echo $HOME \`id\`"}`];
  const line = curlLine({ method: "POST", url, headers: {}, body }, ["x-key"]);
  const { stdout } = await promisify(execFile)("sh", ["-c", `curl() { printf '%s\\n' "$@"; }; A2A_X_KEY=k; ${line}`]);
  expect(stdout.trimEnd().split("\n")).toEqual(["-i", "-X", "POST", url.href, "-H", "x-key: k", "--data-raw", body]);
});
