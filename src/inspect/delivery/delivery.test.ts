import { ClientFactory as OlderClientFactory } from "a2a-sdk-0.3/client";
import { expect, test } from "vitest";
import { ANSWER, startAgent } from "../../../test/support/agents.ts";
import { CARD, CARD_0_3, pretty } from "../../../test/support/cards.ts";
import { json, redirect, reply, startMock } from "../../../test/support/mock.ts";
import { posingAsPublic, running } from "../../../test/support/running.ts";
import { OLDER_WELL_KNOWN, WELL_KNOWN } from "../../core/agent/http.ts";
import { analyze } from "../../core/analyze.ts";
import { CLIENTS } from "../../core/clients/index.ts";
import { RULE_GROUPS } from "../../core/rules/index.ts";
import { serving } from "../../core/rules/samples.ts";
import { createGuard } from "../../node/guard.ts";
import { guardedTransport } from "../../node/transport.ts";
import { prepareJob } from "../jobs.ts";

const fetchFrom = (address, transport = guardedTransport()) =>
  prepareJob("fetch", { address }, { transport, reach: "local" })();

function deliveryFindings(found, previous) {
  const { findings } = analyze(found.text, { found, previous });
  return findings
    .filter(({ rule }) => RULE_GROUPS.Delivery.some(({ id }) => id === rule))
    .map(({ severity, rule }) => `${severity} ${rule}`);
}

const SOUND = {
  "content-type": "application/json",
  "cache-control": "max-age=60",
  etag: '"1"',
  "access-control-allow-origin": "*",
  "access-control-allow-headers": "Content-Type, A2A-Version",
};

/** Serves a card faultlessly, but for what `vary` returns for the request. */
const serve =
  (vary = () => ({})) =>
  (request, response) => {
    const own = { ...CARD, ...serving({ url: `http://${request.headers.host}/a2a` }) };
    const { card, prefix = "", headers, honoursEtag = true, status = 200 } = vary(request);
    const sent = JSON.parse(JSON.stringify({ ...SOUND, ...headers }));
    const isFresh = honoursEtag && sent.etag && request.headers["if-none-match"] === sent.etag;
    reply(isFresh ? 304 : status, isFresh ? "" : prefix + pretty({ ...own, ...card }), sent)(request, response);
  };
const byVersion = (headers) => (request) => ({ card: { name: request.headers["a2a-version"] ?? "none" }, headers });
let requests = 0;

test.each([
  ["a sound delivery", () => ({}), []],
  ["a +json type", () => ({ headers: { "content-type": "application/a2a+json; charset=utf-8" } }), []],
  ["plain text", () => ({ headers: { "content-type": "text/plain" } }), ["warning content-type"]],
  ["a BOM", () => ({ prefix: "\ufeff" }), ["warning served-bom"]],
  ["no max-age", () => ({ headers: { "cache-control": "public, s-maxage=5" } }), ["warning cache-lifetime"]],
  ["no-cache", () => ({ headers: { "cache-control": "No-Cache" } }), []],
  ["no-store, with no ETag", () => ({ headers: { "cache-control": "no-store", etag: undefined } }), []],
  ["Expires alone", () => ({ headers: { "cache-control": undefined, expires: "0" } }), []],
  [
    "no-cache for a field",
    () => ({ headers: { "cache-control": 'no-cache="a, no-store, b"' } }),
    ["warning cache-lifetime"],
  ],
  ["a weak ETag", () => ({ headers: { etag: 'W/"1"' } }), []],
  ["an unquoted ETag", () => ({ headers: { etag: "1" }, honoursEtag: false }), ["warning etag"]],
  ["CORS for a list", () => ({ headers: { "access-control-allow-origin": "*, *" } }), ["hint cors"]],
  ["CORS for one site", () => ({ headers: { "access-control-allow-origin": "https://a.example" } }), ["hint cors"]],
  ["a refused preflight", ({ method }) => ({ status: method === "GET" ? 200 : 405 }), ["hint cors-preflight"]],
  [
    "a preflight without the version",
    () => ({ headers: { "access-control-allow-headers": "accept" } }),
    ["hint cors-preflight"],
  ],
  ["no ETag", () => ({ headers: { etag: undefined } }), ["warning etag"]],
  ["an ETag that is not honoured", () => ({ honoursEtag: false }), ["warning conditional-request"]],
  [
    "a new signature each time",
    () => ({ card: { signatures: [++requests] }, headers: { etag: `"${requests}"` } }),
    ["warning conditional-request"],
  ],
  ["a body that varies unannounced", byVersion({}), ["warning missing-vary"]],
  ["a body that varies, with Vary", byVersion({ vary: "Origin, A2A-Version" }), []],
  [
    "a refusal without the version",
    ({ method, headers }) => ({ status: headers["a2a-version"] || method === "OPTIONS" ? 200 : 400 }),
    ["warning needs-version-header"],
  ],
  ["no CORS", () => ({ headers: { "access-control-allow-origin": undefined } }), ["hint cors"]],
  ["CORS only on request", ({ headers }) => ({ headers: { "access-control-allow-origin": headers.origin } }), []],
  [
    "a change under one ETag",
    () => ({ card: { name: `n${++requests}` }, honoursEtag: false }),
    ["warning unannounced-change"],
  ],
  ["an endpoint on another host", () => ({ card: serving({}) }), ["hint endpoint-elsewhere"]],
  [
    "an endpoint on another port",
    () => ({ card: serving({ url: "http://localhost:1/a2a" }) }),
    ["hint endpoint-elsewhere"],
  ],
])("%s", async (_name, vary, expected) => {
  const mock = await running(startMock({ [WELL_KNOWN]: serve(vary) }));
  expect(deliveryFindings(await fetchFrom(mock.url))).toEqual(expected);
});

test("a card that changes between two fetches must change its version", async () => {
  let card = {};
  const mock = await running(startMock({ "*": serve(() => ({ card, headers: { etag: `"${card.name}"` } })) }));
  const previous = await fetchFrom(mock.url);
  card = { name: "Renamed" };
  expect(deliveryFindings(await fetchFrom(mock.url), previous)).toEqual(["warning unannounced-change"]);
  card.version = "2";
  expect(deliveryFindings(await fetchFrom(mock.url), previous)).toEqual([]);
});

test("a card only at the older path gets one warning", async () => {
  const mock = await running(startMock({ [OLDER_WELL_KNOWN]: serve() }));
  expect(deliveryFindings(await fetchFrom(mock.url))).toEqual(["warning older-card-path"]);
});

test("a card only at /v1/card gets one warning", async () => {
  const mock = await running(startMock({ "/engines/7/v1/card": serve() }));
  expect(deliveryFindings(await fetchFrom(`${mock.url}/engines/7`))).toEqual(["warning rest-card-path"]);
});

test("a protected card must not be public to caches", async () => {
  const headers = { "cache-control": "public, max-age=60" };
  const vary = (request) => ({
    headers,
    status: request.headers.authorization || request.method !== "GET" ? 200 : 401,
  });
  const mock = await running(startMock({ [WELL_KNOWN]: serve(vary) }));
  const found = await fetchFrom(`http://me:open-sesame@127.0.0.1:${mock.port}`);
  expect(deliveryFindings(found)).toEqual(["warning shared-cache", "hint protected-card"]);
});

test("redirects are judged by where they lead", async () => {
  const moved = (location) => (request, response) =>
    (request.method === "GET" ? redirect(location) : serve())(request, response);
  const other = await running(startMock({ "*": serve() }));
  const own = await running(
    startMock({ "/near.json": moved("/card"), "/far.json": moved(other.url), "/card": serve() }),
  );
  const near = await fetchFrom(`${own.url}/near.json`);
  expect(deliveryFindings(near)).toEqual(["hint card-redirect"]);
  expect(deliveryFindings(await fetchFrom(`${own.url}/far.json`))).toEqual(["warning card-redirect"]);

  // The mock has no TLS, so this transport speaks http where it is asked for https.
  const { http } = guardedTransport();
  const transport = {
    http: (request) => http({ ...request, url: new URL(request.url.href.replace("https:", "http:")) }),
  };
  own.routes["/down.json"] = moved(`${own.url}/card`);
  expect(deliveryFindings(await fetchFrom(`https://127.0.0.1:${own.port}/down.json`, transport))).toEqual([
    "warning card-redirect",
  ]);
});

test("the clients differ on /a/b, and all but Go agree on /a/b/", async () => {
  const mock = await running(startMock({ [`/a/b${WELL_KNOWN}`]: serve() }));
  const found = await fetchFrom(`${mock.url}/a/b`);
  expect(found.lookups).toMatchObject([
    { client: "JS", url: `${mock.url}/a${WELL_KNOWN}`, finds: "no card" },
    { client: "Python", url: `${mock.url}/a/b${WELL_KNOWN}`, finds: "this card" },
    { client: "Go", url: `${mock.url}/a/b`, finds: "no card" },
    { client: ".NET", finds: "no card" },
    { client: "Java", finds: "this card" },
    { client: "Rust", finds: "this card" },
  ]);
  expect(found.lookups.flatMap(({ ids }) => ids)).toEqual(CLIENTS.map(({ id }) => id));
  expect(deliveryFindings(found)).toEqual(["warning client-discovery"]);
  expect(deliveryFindings(await fetchFrom(`${mock.url}/a/b/`))).toEqual([]);
  expect(analyze(found.text, { found }).clients.map(({ address }) => address)).toEqual(
    CLIENTS.map(({ id }) => `${mock.url}/a/b${id === "go" ? WELL_KNOWN : "/"}`),
  );
  mock.routes[`/a${WELL_KNOWN}`] = json(CARD_0_3);
  expect((await fetchFrom(`${mock.url}/a/b`)).lookups[0].finds).toBe("another card");
  expect((await fetchFrom(`${mock.url}/a/c`)).message).toContain("The JS and .NET clients would look at");
});

test("localhost in a card from a public host is an error", async () => {
  const mock = await running(startMock({ "*": serve(() => ({ card: serving({ url: "http://localhost:9999" }) })) }));
  const found = await fetchFrom(
    `http://agent.example.com:${mock.port}`,
    guardedTransport(posingAsPublic(["agent.example.com"], createGuard())),
  );
  expect(analyze(found.text, { found }).findings[0]).toMatchObject({
    rule: "endpoint-exposure",
    severity: "error",
  });
  expect(deliveryFindings(found)).toEqual([]);
});

test("a host that answered from a public address cannot move to a private one", async () => {
  const mock = await running(startMock({ "*": serve() }));
  const [posing, loopback] = [posingAsPublic(["agent.example.com"]), createGuard(async () => ["127.0.0.1"])];
  let lookups = 0;
  await fetchFrom(
    `http://agent.example.com:${mock.port}`,
    guardedTransport((...query) => (lookups++ === 0 ? posing : loopback)(...query)),
  );
  expect([lookups > 1, mock.requests.length]).toEqual([true, 1]);
});

test.each([
  [{ version: "1.0" }, ["hint cors"]],
  [{ version: "1.0", compat: true }, ["hint cors"]],
  [{ version: "0.3" }, ["hint cache-lifetime", "hint cors"]],
])("a real agent %o gets only hints", async (options, expected) => {
  const found = await fetchFrom((await running(startAgent(options))).url);
  expect(deliveryFindings(found)).toEqual(expected);
  expect("differingText" in found.delivery.unversioned).toBe(options.compat ?? false);
});

const predictionsOn = async (agent) => {
  const found = await fetchFrom(agent.url);
  const report = analyze(found.text, { found });
  return { report, ...Object.fromEntries(report.clients.map((prediction) => [prediction.client, prediction])) };
};

test("each client is judged by the card that an SDK agent in compatibility mode gives it", async () => {
  const agent = await running(startAgent({ compat: true }));
  const predictions = await predictionsOn(agent);
  expect(predictions.report.unversionedCard).toMatchObject({ layout: "hybrid", valid: true });
  expect(predictions["js-1"].card).toBeUndefined();
  expect(predictions["js-0.3"]).toMatchObject({ card: "unversioned", usable: true });

  const client = await new OlderClientFactory().createFromUrl(agent.url);
  const message = { kind: "message", messageId: "1", role: "user", parts: [{ kind: "text", text: "Hello" }] };
  expect(JSON.stringify(await client.sendMessage({ message }))).toContain(ANSWER);
});

test("a client that is refused the card cannot use it", async () => {
  const refuseUnversioned = (request) => ({
    status: request.headers["a2a-version"] ? 200 : 400,
    card: { url: `http://${request.headers.host}/a2a`, protocolVersion: "0.3.0" },
  });
  const predictions = await predictionsOn(await running(startMock({ [WELL_KNOWN]: serve(refuseUnversioned) })));
  expect([predictions["js-1"].usable, predictions["js-0.3"].usable]).toEqual([true, false]);
  expect(predictions["js-0.3"].reasons[0].message).toContain("answers 400");
});
