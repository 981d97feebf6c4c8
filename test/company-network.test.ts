import { createServer } from "node:https";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WELL_KNOWN } from "../src/core/agent/http.ts";
import { prepareJob } from "../src/inspect/jobs.ts";
import { readCertificate } from "../src/node/client-certificate.ts";
import { createGuard } from "../src/node/guard.ts";
import { proxiesIn } from "../src/node/proxies.ts";
import { guardedTransport } from "../src/node/transport.ts";
import { listen } from "../src/server/listen.ts";
import { createRelay } from "../src/server/relay.ts";
import { startAgent } from "./support/agents.ts";
import { CARD } from "./support/cards.ts";
import { certificateFor } from "./support/certificate.ts";
import { cardlens, checkJson, folderWith, preloading } from "./support/command.ts";
import { closedPort, json, onLoopback, redirect, startMock } from "./support/mock.ts";
import { startProxy } from "./support/proxy.ts";
import { posingAsPublic, running } from "./support/running.ts";

const LOGIN = "me:proxy-password";
const HOST = "agent.example.com";
const NO_DNS = createGuard(async () => []);
const authority = certificateFor("Company authority");
const client = certificateFor("Developer", authority);
const folder = folderWith({
  "ca.pem": authority.cert,
  "me.pem": client.cert,
  "me.key": client.key,
  "other.key": authority.key,
});
const [ca, cert, certKey, otherKey] = ["ca.pem", "me.pem", "me.key", "other.key"].map((name) => join(folder, name));
const WITH_CERTIFICATE = ["--cert", cert, "--cert-key", certKey];
const TRUSTING = { NODE_EXTRA_CA_CERTS: ca };

const fetchWith = (env, address, guard = NO_DNS) =>
  prepareJob(
    "fetch",
    { address },
    { transport: guardedTransport(guard, { proxies: proxiesIn(env) }), reach: "local" },
  )();
const mutualTls = (name) => ({ ...certificateFor(name, authority), ca: authority.cert, requestCert: true });
const startTls = (options, handler = json(CARD)) => running(onLoopback(createServer(options, handler)));

test("a proxy reaches a host that only it can resolve, and its password is never repeated", async () => {
  const [proxy, agent] = [await running(startProxy(LOGIN)), await running(startMock({ "*": json(CARD) }))];
  const address = `http://${HOST}:${agent.port}`;
  const results = [
    await fetchWith({ http_proxy: proxy.withLogin() }, address),
    await fetchWith({ HTTP_PROXY: proxy.withLogin("me:wrong-password") }, address),
    await fetchWith({ HTTPS_PROXY: proxy.withLogin("me:wrong-password") }, address.replace("http", "https")),
    await fetchWith({ HTTP_PROXY: `${LOGIN}@127.0.0.1:${await closedPort()}` }, address),
    await fetchWith({ HTTP_PROXY: `http://${LOGIN}@[` }, address),
  ];
  expect(results.map(({ status, message }) => message ?? status)).toEqual([
    "found",
    ...[/proxy .* wants a login/, /proxy .* wants a login/, /proxy .* no connection/, /cannot be used/].map((cause) =>
      expect.stringMatching(cause),
    ),
  ]);
  expect(JSON.stringify(results)).not.toContain("-password");
});

test("loopback, a host in NO_PROXY and a public relay go past the proxy", async () => {
  const [proxy, agent] = [await running(startProxy(LOGIN)), await running(startMock({ "*": json(CARD) }))];
  const env = { HTTP_PROXY: proxy.withLogin(), NO_PROXY: ".example.com" };
  const [address, guard] = [`http://${HOST}:${agent.port}`, posingAsPublic([HOST])];
  expect((await fetchWith(env, agent.url)).status).toBe("found");
  expect((await fetchWith(env, address, guard)).status).toBe("found");
  expect((await fetchWith(env, address)).message).toContain("is unknown");

  const network = { proxies: proxiesIn({ HTTP_PROXY: proxy.withLogin() }) };
  const relay = await running(listen(createRelay({ isPublic: true, guard, network }), 0, "127.0.0.1"));
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ address }),
  };
  expect(await (await fetch(`http://127.0.0.1:${relay.port}/api/fetch`, request)).text()).toContain('"found"');
  expect(proxy.asked).toEqual([]);
});

test("what the guard refuses is not handed to the proxy", async () => {
  const [proxy, agent] = [await running(startProxy(LOGIN)), await running(startMock())];
  const asReserved = (_hostname, reach) => NO_DNS("240.0.0.1", reach);
  const { message } = await fetchWith({ HTTP_PROXY: proxy.withLogin() }, `http://${HOST}:${agent.port}`, asReserved);
  expect([message, proxy.asked]).toEqual([expect.stringContaining("never contacts"), []]);
});

test("an unknown authority's message names NODE_EXTRA_CA_CERTS", async () => {
  const { port } = await startTls(certificateFor("localhost", authority));
  expect((await fetchWith({}, `https://127.0.0.1:${port}`)).message).toContain("NODE_EXTRA_CA_CERTS");
});

test("mutual TLS works through a proxy, and the report holds neither key nor password", async () => {
  const [proxy, { port }] = [await running(startProxy(LOGIN)), await startTls(mutualTls(HOST))];
  const noDns = preloading(`import dns from "node:dns/promises"; import { syncBuiltinESMExports } from "node:module";
    dns.lookup = async () => []; syncBuiltinESMExports();`);
  const env = { ...TRUSTING, ...noDns, HTTPS_PROXY: proxy.withLogin() };
  const address = `https://${HOST}:${port}`;
  expect((await checkJson([address], { env })).results[0]).toMatchObject({
    status: "unreachable",
    message: expect.stringContaining("--cert"),
  });
  const { results } = await checkJson([...WITH_CERTIFICATE, address], { env });
  expect([results[0].status, proxy.asked[0]]).toEqual(["checked", `${HOST}:${port}`]);
  expect(JSON.stringify(results)).not.toMatch(/proxy-password|PRIVATE KEY/);
  expect(JSON.stringify(results)).not.toContain(client.key.split("\n")[1]);
});

test("the certificate does not follow a redirect to another origin", async () => {
  const other = await startTls(mutualTls("localhost"));
  const own = await startTls(mutualTls("localhost"), redirect(`https://localhost:${other.port}${WELL_KNOWN}`));
  const { results } = await checkJson([...WITH_CERTIFICATE, `https://localhost:${own.port}`], { env: TRUSTING });
  expect(results[0].message).toMatch(new RegExp(`localhost:${other.port} .*wants a client certificate`));
});

test("gRPC presents the certificate to an origin that is allowed, and to no other", async () => {
  const { grpcPort } = await running(startAgent({ tls: mutualTls("localhost") }));
  const origin = `https://localhost:${grpcPort}`;
  const card = { ...CARD, supportedInterfaces: [{ url: origin, protocolBinding: "GRPC", protocolVersion: "1.0" }] };
  const { url } = await running(startMock({ "*": json(card) }));
  const outcome = async (...flags) =>
    (await checkJson(["--live", ...WITH_CERTIFICATE, ...flags, url], { env: TRUSTING })).results[0].live[0].outcome;
  expect([await outcome("--allow-origin", origin), await outcome()]).toEqual(["confirmed", "inconclusive"]);
});

test.each([
  [{ cert }, /holds no private key/],
  [{ certKey }, /needs --cert/],
  [{ cert, certKey: otherKey }, /not a pair/],
  [{ cert, certKey: client.key }, /^Give the path of the PEM file, not its contents.$/],
])("a certificate that cannot be used is named: %#", (options, message) =>
  expect(readCertificate(options)).rejects.toThrow(message),
);

test("a public server takes no certificate", async () => {
  const { code, stderr } = await cardlens(["serve", "--public", "--port", "0", ...WITH_CERTIFICATE]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("local server")]);
});
