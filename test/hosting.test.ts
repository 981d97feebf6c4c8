import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { CARD } from "./support/cards.ts";
import { startServer } from "./support/command.ts";
import { json, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const post = (server, job, body, headers) =>
  fetch(`${server.url}api/${job}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });

test("a public server has a health route, security headers, and compressed assets that may be kept", async () => {
  const { url } = await running(startServer(["--public"]));
  expect(await (await fetch(`${url}api/health`)).json()).toEqual({ status: "ok", mode: "public" });
  const page = await fetch(url, { headers: { "x-forwarded-for": "8.8.8.8" } });
  expect(Object.fromEntries(page.headers)).toMatchObject({
    "cache-control": "no-cache",
    "content-security-policy": expect.stringMatching(
      /^default-src 'none'.*connect-src 'self';.*frame-ancestors 'none'/,
    ),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
  });
  const script = new URL(/src="([^"]+\.js)"/.exec(await page.text())[1], url);
  for (const encoding of ["br", "gzip"]) {
    expect(
      Object.fromEntries((await fetch(script, { headers: { "accept-encoding": encoding } })).headers),
    ).toMatchObject({
      "content-encoding": encoding,
      "content-type": expect.stringContaining("javascript"),
      "cache-control": expect.stringContaining("immutable"),
      vary: "Accept-Encoding",
    });
  }
  for (const path of ["assets/gone.js", "..%2fnode%2fcardlens.js"]) {
    const missing = await fetch(url + path);
    expect([missing.status, missing.headers.get("cache-control")]).toEqual([404, null]);
  }
});

test("a public server reaches no loopback agent, sends no message, and limits each client behind its proxy", async () => {
  const agent = await running(startMock({ "*": json(CARD) }));
  const server = await running(startServer(["--public", "--trust-proxy", "1"]));
  const target = { url: agent.url, binding: "JSONRPC", version: "1.0" };
  for (const [job, body] of [
    ["fetch", { address: agent.url }],
    ["live", { targets: [target] }],
    ["keys", { addresses: [agent.url] }],
  ]) {
    expect(await (await post(server, job, body)).text()).toContain("request was refused");
  }
  expect((await post(server, "send", { target, text: "Hello" })).status).toBe(400);
  expect(agent.connections()).toBe(0);

  async function statusFor(client) {
    const response = await post(server, "fetch", { address: "localhost" }, { "x-forwarded-for": client });
    await response.text();
    return response.status;
  }
  const statuses = new Set();
  for (let count = 0; count < 61; count++) statuses.add(await statusFor("8.8.8.8"));
  expect([...statuses, await statusFor("8.8.4.4")]).toEqual([200, 429, 200]);
});

test("on SIGTERM the server finishes what is under way, and exits with 0", async () => {
  const server = await startServer();
  let exiting: Promise<number> | undefined;
  const answerLate = (request, response) => {
    exiting ??= server.close();
    setTimeout(() => json(CARD)(request, response), 200);
  };
  const agent = await running(startMock({ "*": answerLate }));
  expect(await (await post(server, "fetch", { address: agent.url })).text()).toContain('"status":"found"');
  expect(await exiting).toBe(0);
});

test.each([
  ["nothing", ""],
  ["half a request line", "GET /api/hea"],
  ["a request that has been answered", "GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n"],
  ["half a second request", "GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\nGET /"],
])("on SIGTERM a connection that sent %s is closed before the work under way ends", async (_what, bytes) => {
  const server = await startServer();
  const idle = connect({ host: "127.0.0.1", port: new URL(server.url).port, allowHalfOpen: true }).resume();
  onTestFinished(() => void idle.destroy());
  await new Promise((resolve) => idle.write(bytes, resolve));

  // The agent answers only once the idle connection is closed, so a server that waits for it times out.
  const closed = once(idle, "end");
  let exiting: Promise<number> | undefined;
  const answerWhenClosed = (request, response) => {
    exiting ??= server.close();
    void closed.then(() => json(CARD)(request, response));
  };
  const agent = await running(startMock({ "*": answerWhenClosed }));
  expect(await (await post(server, "fetch", { address: agent.url })).text()).toContain('"status":"found"');
  expect(await exiting).toBe(0);
});
