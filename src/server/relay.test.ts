import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, test, vi } from "vitest";
import { CARD } from "../../test/support/cards.ts";
import { json, reply, stall, startMock } from "../../test/support/mock.ts";
import { posingAsPublic, running } from "../../test/support/running.ts";
import { WELL_KNOWN } from "../core/agent/http.ts";
import { createGuard } from "../node/guard.ts";
import { listen } from "./listen.ts";
import { createRelay } from "./relay.ts";

const loopbackDns = createGuard(async () => ["127.0.0.1"]);

async function startRelay(options) {
  const { port } = await running(listen(createRelay({ guard: loopbackDns, ...options }), 0, "127.0.0.1"));
  // Unlike fetch, node:http lets a test set Host and Origin.
  const open = (body, headers = {}, job = "fetch") =>
    request({
      host: "127.0.0.1",
      port,
      path: `/api/${job}`,
      method: "POST",
      agent: false,
      headers: { "content-type": "application/json", ...headers },
    }).end(JSON.stringify(body));
  async function post(...call) {
    const [response] = await once(open(...call), "response");
    const raw = await text(response);
    const events = raw.trim().split("\n").map(JSON.parse);
    return { status: response.statusCode, headers: response.headers, raw, events, ...events.at(-1) };
  }
  return { port, open, post };
}

describe("local mode", () => {
  test("fetches from loopback, and reports each step before the result", async () => {
    const agent = await running(startMock({ [WELL_KNOWN]: json(CARD, { "set-cookie": "secret=1" }) }));
    const relay = await startRelay({ isPublic: false });
    const { events, result, raw } = await relay.post(
      { address: agent.url },
      { origin: `http://127.0.0.1:${relay.port}` },
    );
    expect(events[0]).toEqual({ step: agent.url + WELL_KNOWN });
    expect(JSON.parse(result.text)).toEqual(CARD);
    expect(raw).not.toContain("secret");
  });

  test.each([
    { host: "rebound.example.com" },
    { host: "127.0.0.1.example.com" },
    { origin: "https://other.example.com" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "x-forwarded-for": "8.8.8.8" },
    { forwarded: "for=8.8.8.8" },
  ])("refuses a caller with %o", async (headers) => {
    const agent = await running(startMock());
    const relay = await startRelay({ isPublic: false });
    expect((await relay.post({ address: agent.url }, headers)).status).toBe(403);
    expect(agent.connections()).toBe(0);
  });

  test.each([
    [{ address: 5 }, /"address"/],
    [{ address: "file:///etc/passwd" }, /not an address|https or http/],
    [{ address: "localhost", headers: ["Host: other"] }, /Host cannot be set/],
    [{ address: "localhost", headers: ["Upgrade: h2c"] }, /Upgrade cannot be set/],
    [{ address: "localhost", headers: ["Transfer-Encoding: chunked"] }, /cannot be set/],
    [{ address: "localhost", headers: ["X-Key: a\r\nHost: b"] }, /line break/],
  ])("names the fault in the request %j", async (body, cause) => {
    const relay = await startRelay({ isPublic: false });
    expect(await relay.post(body)).toMatchObject({ status: 400, error: expect.stringMatching(cause) });
  });

  const target = { url: "http://127.0.0.1:1", binding: "JSONRPC", version: "1.0" };

  test.each([
    ["fetch", null, '"address" as a string'],
    ["fetch", { address: "localhost", headers: "X-Key: hunter2" }, '"headers" as a list'],
    ["fetch", { address: "localhost", headers: Array(21).fill("A: b") }, '"headers" as a list of at most 20'],
    ["live", { targets: Array(9).fill(target) }, '"targets" as a list of at most 8'],
    ["live", { targets: [null] }, '"targets" as a list'],
    ["live", { targets: [target, { ...target, binding: "SOAP" }] }, '"targets.1.binding" as one of JSONRPC'],
    ["live", { targets: [{ ...target, version: undefined }] }, '"targets.0.version" as one of'],
    ["live", { targets: [{ ...target, url: "localhost:1" }] }, '"targets.0.url" as an http or https address'],
    ["keys", { addresses: ["ftp://me:hunter2@localhost"] }, "http or https addresses"],
    ["send", { text: "Hello" }, '"target" as an object'],
    ["send", { target, text: 5 }, '"text" as a string'],
  ])("/api/%s refuses %j, naming the field and not its value", async (job, body, cause) => {
    const { status, error } = await (await startRelay({ isPublic: false })).post(body, {}, job);
    expect([status, error]).toEqual([400, expect.stringContaining(cause)]);
    expect(error).not.toContain("hunter2");
  });

  test.each([null, [], { targets: null }, { address: null, headers: 5, publicOnly: "yes", other: 1 }])(
    "takes %j as a request with no targets",
    async (body) => {
      const relay = await startRelay({ isPublic: false });
      expect(await relay.post(body, {}, "live")).toMatchObject({ status: 200, result: [] });
    },
  );

  test("calls a target without its login or an unusable tenant, and with a new id each time", async () => {
    const agent = await running(startMock({ "*": json({}) }));
    const relay = await startRelay({ isPublic: false });
    const given = { ...target, url: agent.url.replace("//", "//me:hunter2@"), tenant: 5 };
    vi.spyOn(Math, "random").mockReturnValue(0);
    const { result } = await relay.post({ targets: [given, given] }, {}, "live").finally(() => vi.restoreAllMocks());
    expect(result[0].target).toEqual({ ...target, url: `${agent.url}/` });
    const ids = result.map(({ calls }) => /[\da-f-]{36}/.exec(calls.reachable.request)[0]);
    expect(ids[0]).not.toBe(ids[1]);
  });

  test("drops the agent's connection when the caller leaves", async () => {
    let isClosed = false;
    const agent = await running(
      startMock({ "*": (_request, response) => response.on("close", () => (isClosed = true)) }),
    );
    const relay = await startRelay({ isPublic: false, timeLimits: { requestMs: 60_000, inspectionMs: 60_000 } });
    const call = relay.open({ address: agent.url }).on("error", () => {});
    await vi.waitUntil(() => agent.requests.length === 1, 10_000);
    call.destroy();
    await expect.poll(() => isClosed, { timeout: 10_000 }).toBe(true);
  });
});

describe("public mode", () => {
  const guard = posingAsPublic(["agent.example.com"], loopbackDns);

  test.each([
    "127.0.0.1",
    "127.1",
    "2130706433",
    "0x7f000001",
    "0177.0.0.1",
    "127.0.0.1.",
    "①②⑦.0.0.1",
    "%31%32%37.0.0.1",
    "localhost",
    "LOCALHOST.",
    "app.localhost",
    "resolves-to-loopback.example.com",
    "agent.example.com@127.0.0.1",
    "[::1]",
    "[0:0:0:0:0:0:0:1]",
    "[::ffff:127.0.0.1]",
    "[::ffff:7f00:1]",
    "[::127.0.0.1]",
    "0.0.0.0",
    "0",
    "[::]",
  ])("refuses %s without connecting", async (host) => {
    const agent = await running(startMock({ "*": json(CARD) }));
    const relay = await startRelay({ isPublic: true, guard });
    const { result } = await relay.post({ address: `http://${host}:${agent.port}` });
    expect(result).toMatchObject({ status: "unreachable", message: expect.stringContaining("request was refused") });
    expect(agent.connections()).toBe(0);
  });

  test("hands on a broken card, and only describes any other body", async () => {
    const routes = { "/cut.json": reply(200, '{"name": "Tide'), "/other.json": json({ password: "hunter2" }) };
    const agent = await running(startMock(routes));
    const relay = await startRelay({ isPublic: true, guard });
    const fetchPath = (path) => relay.post({ address: `http://agent.example.com:${agent.port}${path}` });
    expect((await fetchPath("/cut.json")).result.text).toBe('{"name": "Tide');
    const other = await fetchPath("/other.json");
    expect(other.result.message).toContain("JSON of another kind");
    expect(other.raw).not.toContain("hunter2");
  });

  test("tells a caller over its limit when to retry, and believes X-Forwarded-For only from a trusted proxy", async () => {
    const admissionLimits = { perMinute: 1, inFlightPerClient: 1, inFlight: 1 };
    for (const [trustedProxies, status] of [
      [0, 429],
      [1, 200],
    ]) {
      const relay = await startRelay({ isPublic: true, admissionLimits, trustedProxies });
      await relay.post({ address: "localhost" }, { "x-forwarded-for": "8.8.8.1" });
      const second = await relay.post({ address: "localhost" }, { "x-forwarded-for": "8.8.8.2" });
      expect([second.status, "retry-after" in second.headers]).toEqual([status, status === 429]);
    }
  });

  test("frees a place when a stalled request times out", async () => {
    const agent = await running(startMock({ "*": stall }));
    const admissionLimits = { perMinute: 9, inFlightPerClient: 1, inFlight: 1 };
    const relay = await startRelay({
      isPublic: true,
      guard,
      admissionLimits,
      timeLimits: { requestMs: 100, inspectionMs: 5000 },
    });
    const address = `http://agent.example.com:${agent.port}`;
    expect((await relay.post({ address })).result.message).toMatch(/timed out/);
    expect((await relay.post({ address })).status).toBe(200);
  });
});
