import { createServer } from "node:https";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { CARD } from "../../test/support/cards.ts";
import { selfSignedCertificate } from "../../test/support/certificate.ts";
import { closedPort, endless, json, onLoopback, redirect, reply, stall, startMock } from "../../test/support/mock.ts";
import { newSession, posingAsPublic, running } from "../../test/support/running.ts";
import { OLDER_WELL_KNOWN, WELL_KNOWN } from "../core/agent/http.ts";
import { analyze } from "../core/analyze.ts";
import { serving } from "../core/rules/samples.ts";
import { createGuard } from "../node/guard.ts";
import { guardedTransport } from "../node/transport.ts";
import { credentialsForOrigin, parseAddress } from "./address.ts";
import { discover } from "./discover.ts";

const find = (address, options) => discover(newSession(options), parseAddress(address));
const findIn = async (routes, options) => find((await running(startMock(routes))).url, options);
const unreachable = (cause) => ({ status: "unreachable", message: expect.stringMatching(cause) });

test("asks as a 1.0 client does, and goes on past a catch-all page to the older path", async () => {
  const agent = await running(startMock({ [OLDER_WELL_KNOWN]: json(CARD), "*": reply(200, "<!doctype html>") }));
  const discovery = await find(`${agent.url}/team`);
  expect(discovery).toMatchObject({ status: "found", url: agent.url + OLDER_WELL_KNOWN, zone: "loopback" });
  expect(discovery.trail).toHaveLength(8);
  expect(agent.requests[0].headers).toMatchObject({ accept: "application/json", "a2a-version": "1.0" });
});

const hostCard = (path) => (request, response) =>
  json({ ...CARD, ...serving({ url: `http://${request.headers.host}${path}` }) })(request, response);

test.each([
  ["/rpc", "protected"],
  ["/billing-old", "protected"],
  ["/billing", "found"],
  ["/billing/rpc", "found"],
])("when /billing is protected and the host's card names %s, the result is %s", async (path, status) => {
  const agent = await running(startMock({ [WELL_KNOWN]: hostCard(path), "*": reply(401) }));
  expect((await find(`${agent.url}/billing`)).status).toBe(status);
});

test("the host's card of another address is taken only when the path has none", async () => {
  const agent = await running(startMock({ [WELL_KNOWN]: hostCard("/rpc"), "/7/v1/card": hostCard("/7") }));
  expect((await find(`${agent.url}/7`)).url).toBe(`${agent.url}/7/v1/card`);
  const { url, trail } = await find(`${agent.url}/8`);
  expect([url, trail.at(-1).url]).toEqual([agent.url + WELL_KNOWN, agent.url + WELL_KNOWN]);
});

test.each([
  ["/billing", 404, true],
  ["/billing/", 500, true],
  ["/rpc", 404, false],
  ["/", 404, false],
])("when %s answers %i, a warning that the host's card may be another agent's is %s", async (path, status, warns) => {
  const agent = await running(startMock({ [WELL_KNOWN]: hostCard("/rpc"), "*": reply(status) }));
  const found = await find(agent.url + path);
  expect(analyze(found.text, { found }).findings.some(({ rule }) => rule === "host-card")).toBe(warns);
});

test("each way of failing has its own message", async () => {
  const tls = await running(onLoopback(createServer(selfSignedCertificate())));
  const plain = await running(startMock());
  const noDns = guardedTransport(createGuard(() => Promise.reject(new Error("ENOTFOUND"))));
  expect(await find("nowhere.example.com", { transport: noDns })).toMatchObject(unreachable(/host .* is unknown/));
  expect(await find(`127.0.0.1:${await closedPort()}`)).toMatchObject(unreachable(/refused the connection/));
  expect(await find(`https://127.0.0.1:${tls.port}`)).toMatchObject(unreachable(/certificate .* self-signed/));
  expect(await find(`https://127.0.0.1:${plain.port}`)).toMatchObject(unreachable(/does not speak TLS/));
  expect(await find(plain.url)).toMatchObject(unreachable(/answered 404 at/));
  expect(await findIn({ "*": reply(200, "<html>") })).toMatchObject(unreachable(/HTML page/));
  expect(await findIn({ "*": reply(502) })).toMatchObject(unreachable(/status 502/));
  expect(await findIn({ "*": (request) => request.destroy() })).toMatchObject(unreachable(/connection .* failed/));
  expect(await findIn({ "*": redirect("file:///etc/passwd") })).toMatchObject(unreachable(/do not follow/));
  for (const status of [401, 403])
    expect(await findIn({ [WELL_KNOWN]: reply(status) })).toMatchObject({ status: "protected" });
});

test.each([
  ["an endless reply", endless(" ".repeat(1 << 18), 1), /2 MiB/],
  ["an oversized reply", reply(200, " ".repeat(3 << 20)), /2 MiB/],
  ["a compression bomb", reply(200, gzipSync(Buffer.alloc(50 << 20)), { "content-encoding": "gzip" }), /2 MiB/],
  ["a redirect loop", redirect(WELL_KNOWN), /5 hops/],
])("%s is cut off", async (_name, handler, limit) => {
  expect(await findIn({ [WELL_KNOWN]: handler })).toMatchObject(unreachable(limit));
});

test.each([
  ["a silent agent", stall],
  ["a dripping reply", endless(" ", 10)],
])("%s is cut off by the limit on a request, and by that on the inspection", async (_name, handler) => {
  const within = (requestMs, inspectionMs) => findIn({ "*": handler }, { limits: { requestMs, inspectionMs } });
  expect(await within(200, 60_000)).toMatchObject(unreachable(/within 0.2 s/));
  expect(await within(60_000, 200)).toMatchObject(unreachable(/limit of 0.2 s/));
});

test("five redirects are followed", async () => {
  const hops = Object.fromEntries([1, 2, 3, 4].map((hop) => [`/${hop}`, redirect(`/${hop + 1}`)]));
  const discovery = await findIn({ [WELL_KNOWN]: redirect("/1"), ...hops, "/5": json(CARD) });
  expect(discovery.trail.map(({ status }) => status)).toEqual([302, 302, 302, 302, 302, 200]);
});

test("a public host cannot redirect to a private address, even for a local caller", async () => {
  const inner = await running(startMock({ "*": json(CARD) }));
  const outer = await running(startMock({ "*": redirect(inner.url) }));
  const transport = guardedTransport(posingAsPublic(["agent.example.com"], createGuard()));
  expect(await find(`http://agent.example.com:${outer.port}`, { transport })).toMatchObject(
    unreachable(/request was refused/),
  );
  expect([outer.connections() > 0, inner.connections()]).toEqual([true, 0]);
});

test("credentials follow a redirect within their origin, and not to another", async () => {
  const other = await running(startMock({ "*": json(CARD) }));
  const own = await running(startMock({ [WELL_KNOWN]: redirect("/next"), "/next": redirect(other.url) }));
  const credentials = credentialsForOrigin(new URL(own.url), ["Authorization: Bearer secret", "X-Key: secret"]);
  const discovery = await find(own.url, { credentials });
  expect(discovery.status).toBe("found");
  expect(own.requests.slice(0, 2).map(({ headers }) => headers["x-key"])).toEqual(["secret", "secret"]);
  expect(JSON.stringify([other.requests, discovery])).not.toContain("secret");
});
