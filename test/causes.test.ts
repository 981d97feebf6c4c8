// A run lays a failure on the card, the agent, the network or the user's request, and judges each client by its own call.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BEARER, offering, requiring, serving } from "../src/core/rules/samples.ts";
import { inspect } from "../src/node/index.ts";
import { CARD_0_3 } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";
import {
  API_KEY,
  current,
  demanding,
  error,
  guarded,
  jsonRpc,
  legacy,
  MESSAGE,
  MESSAGE_0_3,
  overRest,
  rest,
  rpc,
  rpc03,
  startMockAgent,
  STREAMS,
  TOKEN,
  WORDS,
} from "./support/mock-agents.ts";
import { closedPort, json, redirect, reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const WELL_KNOWN = "/.well-known/agent-card.json";
const [LIVE, SEND] = [["--live"], ["--send", "When?"]];
const BOTH = [...LIVE, ...SEND];
const RIGHT = ["--header", `Authorization: Bearer ${TOKEN}`];
const WRONG = ["--header", "Authorization: Bearer mistyped"];
const SECURED = current(requiring(BEARER));
/** The mocks serve their cards with no caching headers. */
const UNCACHED = ["cache-lifetime", "etag"];
const CURRENT_CLIENTS = ["js-1", "python-1", "go", "dotnet", "java", "rust"];

const start = (agent, card = current(), routes = {}) => running(startMockAgent({ card, agent, routes }));
const usableIn = ({ clients }) => clients.filter(({ usable }) => usable).map(({ client }) => client);
const faultsIn = ({ findings }) =>
  findings
    .filter(({ severity, rule }) => severity !== "hint" && !UNCACHED.includes(rule))
    .map(({ severity, rule, pointer }) => `${severity} ${rule} ${pointer}`);

async function check(url, ...flags) {
  const { code, stdout } = await cardlens(["check", "--format", "json", ...flags, url]);
  return { code, ...JSON.parse(stdout).results[0] };
}

const ending = (state, text) =>
  rpc({
    SendMessage: {
      result: {
        task: {
          id: "t",
          contextId: "c",
          status: { state: `TASK_STATE_${state}`, message: text && { ...MESSAGE.message, parts: [{ text }] } },
        },
      },
    },
  });
const always = (code, message) => jsonRpc(() => error(code, message));
const NOT_THIS_VERSION = always(-32009, "A2A version '0.3' is not supported. Expected version '1.0'.");
const busy = (status, seconds) => reply(status, "", { "retry-after": seconds });

describe("the user's request", () => {
  test.each([
    ["a mistyped token", [...LIVE, ...WRONG], /not accepted/, guarded(rpc()), SECURED],
    ["a mistyped token with a message", [...BOTH, ...WRONG], /not accepted/, guarded(rpc()), SECURED],
    ["a missing scope", [...LIVE, ...RIGHT], /tasks:read/, guarded(json({ error: "No tasks:read" }, {}, 403)), SECURED],
    ["a bad token at an open agent", [...LIVE, ...WRONG], /401/, demanding("authorization", "", reply(401), rpc())],
    [
      "a wrong tenant",
      [...LIVE, "--header", "X-Tenant: ebb"],
      /without them/,
      demanding("x-tenant", "", reply(404), rpc()),
    ],
    [
      "a scope in the challenge",
      [...LIVE, ...RIGHT],
      /insufficient_scope, tides/,
      reply(403, "", { "www-authenticate": 'Bearer error="insufficient_scope", scope="tides"' }),
      SECURED,
    ],
    [
      "a missing header in FastAPI",
      LIVE,
      /Field required header x-token/,
      json({ detail: [{ loc: ["header", "x-token"], msg: "Field required" }] }, {}, 422),
      SECURED,
    ],
    [
      "a redirect to a login page",
      BOTH,
      /without the sign-in/,
      redirect("/login"),
      SECURED,
      { "/login": reply(200, "<html>") },
    ],
    [
      "a proxy's 403 to a stranger",
      LIVE,
      /without the sign-in/,
      reply(403, "<html><title>403</title></html>"),
      SECURED,
    ],
    ["a message with no token", SEND, /Sign-in is needed/, guarded(rpc()), SECURED],
    ["an off-topic message", SEND, /rejected it: "Only tides"/, ending("REJECTED", "Only tides")],
    ["a message of the wrong type", SEND, /Send an image/, rpc({ SendMessage: error(-32005, "Send an image") })],
    ["a stream that is not offered", [...SEND, "--send-as", "stream"], /offers no streaming/, rpc()],
  ])("is the cause of %s, which blames no card and no client", async (_name, flags, words, ...kind) => {
    const report = await check((await start(...kind)).url, ...flags);
    expect(report).toMatchObject({
      code: 2,
      valid: true,
      conclusion: { outcome: "untried", cause: "request", reason: expect.stringMatching(words) },
    });
    expect([faultsIn(report), usableIn(report)]).toEqual([[], CURRENT_CLIENTS]);
  });

  test.each(["User-Agent: ci", "X-Team: tides"])("has no credential in the header %s", async (header) => {
    const report = await check((await start(guarded(rpc()), SECURED)).url, ...LIVE, "--header", header);
    expect(report).toMatchObject({ code: 0, conclusion: { reason: expect.stringContaining("its card announces") } });
  });

  test("may lack the scope to read tasks, and still send a message", async () => {
    const agent = guarded(rpc({ GetTask: json({ error: "No tasks:read" }, {}, 403) }));
    const report = await check((await start(agent, SECURED)).url, ...BOTH, ...RIGHT);
    expect([report.code, faultsIn(report)]).toEqual([0, []]);
  });
});

test.each([
  ["agent", "an error for every call", LIVE, /No database/, [], always(-32603, "No database")],
  ["agent", "a failed task", SEND, /No model key/, CURRENT_CLIENTS, ending("FAILED", "No model key")],
  ["agent", "a refused message", SEND, /switched off/, [], rpc({ SendMessage: error(-32004, "It is switched off") })],
  ["network", "a proxy with no agent behind it", BOTH, /502/, [], reply(502)],
  ["network", "a proxy's time limit", SEND, /gave up waiting/, [], rpc({ SendMessage: reply(504) })],
  ["network", "a firewall", LIVE, /403/, [], reply(403, "<html><title>Blocked</title></html>")],
  ["network", "a dropped version", LIVE, /drops `A2A-Version`/, [], NOT_THIS_VERSION],
  ["network", "a dropped version of a message", SEND, /drops `A2A-Version`/, [], NOT_THIS_VERSION],
])("the %s is the cause of %s, and the card stays valid", async (cause, _name, flags, words, usable, agent) => {
  const { url } = await start(agent);
  const report = await check(url, ...flags);
  expect(report).toMatchObject({
    code: 1,
    conclusion: { outcome: "fails", cause, isCardValid: true, reason: expect.stringMatching(words) },
  });
  expect([report.findings[0].cause, usableIn(report)]).toEqual([cause, usable]);
  const [headline] = (await cardlens(["check", ...flags, url])).stdout.split("\n");
  expect(headline).toContain(`: Fails because of the ${cause} · Valid card · `);
  expect(headline).toMatch(words);
});

test("a sign-in in a version that the card does not list is no fault of the card", async () => {
  const report = await check((await start(demanding("a2a-version", "1.0", rpc(), reply(401)))).url, ...LIVE);
  expect([report.code, faultsIn(report)]).toEqual([0, []]);
});

test("an interface that is down beside one that answers is no fault of the card", async () => {
  const down = `http://127.0.0.1:${await closedPort()}/a2a`;
  const card = (url) => current(serving({ url: `${url}/a2a` }, { url: down }))(url);
  expect((await check((await start(rpc(), card)).url, ...LIVE)).conclusion).toMatchObject({ cause: "network" });
});

test.each([
  ["knows no read-only call", always(-32601)],
  ["asks for a long wait", busy(429, 3600)],
  ["is closed for maintenance", busy(503, 3600)],
])("no cause is known when the agent %s", async (_name, agent) => {
  const report = await check((await start(agent)).url, ...LIVE);
  expect([report.code, report.conclusion.cause, usableIn(report)]).toEqual([2, undefined, CURRENT_CLIENTS]);
  expect(faultsIn(report)).toEqual(["warning live-unconfirmed /supportedInterfaces/0"]);
});

test.each([429, 503])("a rate limit that answers a burst with %i is waited out", async (status) => {
  let last = 0;
  const limited = (handler) => (request, response) => {
    if (Date.now() - last < 100) return reply(status)(request, response);
    last = Date.now();
    handler(request, response);
  };
  const agent = await start(limited(rpc()));
  agent.routes[WELL_KNOWN] = limited(json(agent.card));
  const report = await check(agent.url, ...BOTH);
  expect([report.code, faultsIn(report), usableIn(report)]).toEqual([0, [], CURRENT_CLIENTS]);
  expect(report.live.map(({ outcome }) => outcome)).toEqual(Array(4).fill("confirmed"));
});

describe("the card", () => {
  const KEYED = demanding("x-key", TOKEN, rpc(), reply(401));
  const KEY = ["--header", `X-Key: ${TOKEN}`];
  const suggested = async (url, ...flags) =>
    JSON.parse((await cardlens(["fix", "--live", "--suggested", ...flags, url])).stdout);

  test.each([
    ["the right token", [...LIVE, ...RIGHT]],
    ["a wrong token", [...LIVE, ...WRONG]],
    ["the right token and a message", [...SEND, ...RIGHT]],
  ])("that hides its sign-in is at fault, also with %s", async (_name, flags) => {
    const report = await check((await start(guarded(rpc()))).url, ...flags);
    expect(report).toMatchObject({ code: 1, conclusion: { cause: "card", isCardValid: false } });
    expect([faultsIn(report), usableIn(report)]).toEqual([["error undeclared-sign-in /securityRequirements"], []]);
    expect(report.findings[0].costs).toEqual(CURRENT_CLIENTS);
  });

  test.each([
    ["a challenge", guarded(rpc()), current(), [], RIGHT],
    ["a key that got in", KEYED, current(), KEY, KEY],
    ["a challenge, in 0.3", guarded(rpc03()), legacy, [], RIGHT],
    ["its unused scheme", guarded(rpc()), current({ securitySchemes: { main: BEARER } }), [], RIGHT],
  ])("gets the sign-in that %s shows, and then works", async (_name, handler, card, given, credentials) => {
    const agent = await start(handler, card);
    agent.routes[WELL_KNOWN] = json(await suggested(agent.url, ...given));
    const report = await check(agent.url, ...BOTH, ...credentials);
    expect([report.code, faultsIn(report)]).toEqual([0, []]);
  });

  test("is at fault, and no firewall, when a 403 speaks of credentials", async () => {
    const { url } = await start(json({ detail: "Could not validate credentials" }, {}, 403));
    expect(faultsIn(await check(url, ...LIVE))).toEqual(["error undeclared-sign-in /securityRequirements"]);
  });

  test("whose own sign-in was passed by with another key shows no client", async () => {
    const { url } = await start(demanding("x-tides-key", TOKEN, rpc(), reply(401)), current(requiring(API_KEY)));
    const report = await check(url, ...BOTH, "--header", `X-Tides-Key: ${TOKEN}`, "--require", "js-1");
    expect([report.code, faultsIn(report)]).toEqual([2, ["warning challenge-mismatch /securityRequirements"]]);
    expect(report.clients[0]).toMatchObject({ usable: true, proof: "predicted" });
  });

  test("that requires no sign-in is not cleared by a message with credentials", async () => {
    const { conclusion } = await check((await start(rpc())).url, ...SEND, ...RIGHT);
    expect(conclusion.caveats).toEqual([expect.stringContaining("does not show that callers without any get")]);
  });

  test("that requires sign-in only on its skills is offered a requirement of its own", async () => {
    const { securitySchemes, securityRequirements } = requiring(API_KEY);
    const { url } = await start(KEYED, current({ securitySchemes, ...offering({ securityRequirements }) }));
    const report = await check(url, ...LIVE);
    expect([report.code, faultsIn(report)]).toEqual([0, ["warning undeclared-sign-in /securityRequirements"]]);
    expect(report.findings.find(({ rule }) => rule === "undeclared-sign-in").message).toContain("Python SDK");
    const required = (client) => check(url, ...LIVE, "--require", client);
    expect([(await required("python-1")).code, (await required("js-1")).code]).toEqual([1, 0]);
    expect((await suggested(url)).securityRequirements).toEqual(securityRequirements);
  });

  test.each([LIVE, SEND, BOTH].map((flags) => [flags]))(
    "that claims streaming loses the clients that stream (%j)",
    async (flags) => {
      const report = await check((await start(rpc(), current(STREAMS))).url, ...flags);
      expect(report.findings[0]).toMatchObject({ pointer: "/capabilities/streaming", cause: "card", fix: {} });
      expect([faultsIn(report).length, usableIn(report)]).toEqual([1, ["js-1", "go", "dotnet", "rust"]]);
    },
  );

  test("is at fault for the flag when only the message shows it, and the plain answer is given", async () => {
    const report = await check((await start(rpc({ SubscribeToTask: error(-32601) }), current(STREAMS))).url, ...BOTH);
    expect(faultsIn(report)).toEqual(["error live-capability /capabilities/streaming"]);
    expect(report.alsoSent).toMatchObject({ sentAs: "plain", text: WORDS });
  });

  test("is at fault for the version when only the other version's message is taken", async () => {
    const agent = jsonRpc((method) => (method === "message/send" ? { result: MESSAGE_0_3 } : undefined));
    const report = await check((await start(agent)).url, ...BOTH);
    expect(faultsIn(report)).toEqual(["error test-message /supportedInterfaces/0"]);
    expect(report.conclusion).toMatchObject({ cause: "card", next: "Change the version to 0.3." });
  });

  test("is at fault for the version when the agent says that it speaks only 0.3", async () => {
    const agent = demanding("a2a-version", "", always(-32009, "Only 0.3 is served"), rpc03());
    const report = await check((await start(agent)).url, ...LIVE);
    expect(report.conclusion).toMatchObject({ cause: "card", next: expect.stringContaining("version to 0.3") });
    expect(JSON.stringify(report)).not.toContain("--to both");
  });

  test.each([
    ["/a2a", { "/a2a": rpc() }],
    ["/a2a/jsonrpc", { "/a2a/jsonrpc": rpc() }],
    ["/a2a/", { "/a2a": redirect("/a2a/", 307), "/a2a/": rpc() }],
  ])("is corrected to the usual path %s", async (path, routes) => {
    const { url } = await start(reply(404), (base) => current({}, { url: `${base}/` })(base), routes);
    expect((await suggested(url)).supportedInterfaces[0].url).toBe(url + path);
  });

  test("whose agent is nowhere is told what was tried, and what the user can give", async () => {
    const { url } = await start(reply(404), current(), { "/agents/x": rpc() });
    expect((await check(url, ...LIVE)).findings[0]).toMatchObject({
      message: expect.stringMatching(/more requests, at .*\/jsonrpc/),
      remedy: expect.stringContaining("real endpoint"),
    });
    expect((await check(`${url}/agents/x`, ...LIVE)).conclusion.next).toContain(`${url}/agents/x`);
  });

  test("at the older path has the move of the card as its next step", async () => {
    const mock = await running(startMock({ "/a2a": rpc03() }));
    mock.routes["/.well-known/agent.json"] = json(legacy(mock.url));
    const { conclusion } = await check(mock.url, ...LIVE);
    expect(conclusion).toMatchObject({ cause: "card", next: expect.stringContaining("agent-card.json") });
  });
});

test("an address with no card is asked for an agent only in a live check", async () => {
  const mock = await running(startMock({ "/": rpc() }));
  await inspect(mock.url);
  expect(mock.requests.filter(({ method }) => method === "POST")).toEqual([]);
  expect((await inspect(mock.url, { live: true })).message).toContain(`An agent answers at ${mock.url}/, in JSONRPC`);
});

test.each([
  [
    "takes only plain JSON",
    demanding("content-type", "application/json", json(MESSAGE), reply(400)),
    "/a2a/message:send",
  ],
  ["gives its push list bare", rest("/a2a", json([])), "*", { pushNotifications: true }],
])("an HTTP+JSON agent that %s works", async (_name, handler, path, capabilities = {}) => {
  const { url } = await start(rest("/a2a"), overRest({ capabilities }), { [path]: handler });
  const report = await check(url, ...BOTH);
  expect([report.code, faultsIn(report)]).toEqual([0, []]);
});

test("a task that ends with nothing is not said to be answered", async () => {
  const { conclusion } = await check((await start(ending("COMPLETED"))).url, ...SEND);
  expect(conclusion.reason).toMatch(/left no answer/);
});

describe("a client", () => {
  const hybrid = (base) => {
    const url = `${base}/a2a`;
    return { ...CARD_0_3, url, ...serving({ url }, { url, protocolVersion: "0.3" }) };
  };
  const speaking = (legacyAgent) => demanding("a2a-version", "1.0", rpc(), legacyAgent);
  const proofsIn = ({ clients }) => Object.fromEntries(clients.map(({ client, proof }) => [client, proof]));

  test("is shown by a call like its own, and otherwise predicted", async () => {
    const { url } = await start(speaking(rpc03()), hybrid);
    expect(proofsIn(await check(url, ...SEND))).toMatchObject({ "js-1": "shown", "python-0.3": "predicted" });
    expect(proofsIn(await check(url, ...LIVE))).toMatchObject({ "js-1": "shown", "python-0.3": "shown" });
    expect(proofsIn(await check(url))["js-1"]).toBeUndefined();
  });

  test("is not crossed by the failure of another's call", async () => {
    const agent = demanding("a2a-version", "1.0", rpc({ SendMessage: error(-32603) }), rpc03());
    expect(usableIn(await check((await start(agent, hybrid)).url, ...BOTH))).toEqual(["js-0.3", "python-0.3"]);
  });

  test.each([
    [0, "is answered", rpc03()],
    [1, "is unknown", rpc()],
    [2, "meets a rate limit", busy(429, 3600)],
  ])("that is required gives exit %i when its own call %s", async (code, _name, legacyAgent) => {
    const { url } = await start(speaking(legacyAgent), hybrid);
    expect((await check(url, ...SEND, "--require", "python-0.3")).code).toBe(code);
  });

  test("that is required passes on the sign-in that the card announces", async () => {
    expect((await check((await start(guarded(rpc()), SECURED)).url, ...LIVE, "--require", "go")).code).toBe(0);
  });
});

describe("a baseline with a failed task", () => {
  async function recorded() {
    const agent = await start(ending("FAILED", "No tables yet"));
    const file = join(folderWith({}), "baseline.json");
    const run = async (...flags) => (await cardlens(["check", ...SEND, "--baseline", file, ...flags, agent.url])).code;
    await run("--update-baseline");
    return { agent, file, run };
  }

  test.each([500, 502])("hides that task, and no HTTP %i", async (status) => {
    const { agent, run } = await recorded();
    const before = await run();
    agent.routes["*"] = reply(status);
    expect([before, await run()]).toEqual([0, 1]);
  });

  test("that was recorded with no cause still hides that task, and no outage", async () => {
    const { agent, file, run } = await recorded();
    const text = readFileSync(file, "utf8");
    expect(text).toContain(" (agent: task-failed)");
    writeFileSync(file, text.replace(" (agent: task-failed)", ""));
    const before = await run();
    agent.routes["*"] = reply(502);
    expect([before, await run()]).toEqual([0, 1]);
  });
});

test("the checklist says yes only on proof", async () => {
  const card = current({ capabilities: { streaming: "true" }, securityRequirements: ["main"] });
  const { questions } = await check((await start(rpc(), card)).url, ...LIVE);
  expect(questions.slice(3).map(({ answer }) => answer)).toEqual(["not tested", "not tested", "no"]);
});
