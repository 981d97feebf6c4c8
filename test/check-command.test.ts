import { expect, test } from "vitest";
import { encodePermalink } from "../src/core/share/permalink.ts";
import { ANSWER, startAgent } from "./support/agents.ts";
import { CARD, cardText, summaryOf } from "./support/cards.ts";
import { selfSignedCertificate } from "./support/certificate.ts";
import { BIN, cardlens, checkJson, folderWith } from "./support/command.ts";
import { closedPort, json, reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const cwd = folderWith({
  "good.json": cardText(),
  "bad.json": cardText({ version: 2 }),
  "utf-16.json": Buffer.from(`\ufeff${cardText()}`, "utf16le"),
  "huge.json": " ".repeat(3 << 20),
});

test("the exit code is the worst of all inputs, and no input hides another", async () => {
  expect((await cardlens(["check", "good.json"], { cwd })).code).toBe(0);
  expect((await cardlens(["check", "good.json", "bad.json"], { cwd })).code).toBe(1);
  const dead = `127.0.0.1:${await closedPort()}`;
  const { code, results } = await checkJson(["missing.json", dead, "bad.json", "-"], { cwd, input: cardText() });
  expect(code).toBe(2);
  expect(results.map(({ source, status, valid }) => [source, status, valid])).toEqual([
    ["missing.json", "unreadable", null],
    [dead, "unreachable", null],
    ["bad.json", "checked", false],
    ["-", "checked", true],
  ]);
});

test("a finding has every key of the report format", async () => {
  const { results } = await checkJson(["bad.json"], { cwd });
  expect(results[0].findings[0]).toEqual({
    id: "wrong-type:0",
    rule: "wrong-type",
    severity: "error",
    message: expect.stringContaining("a number, read as 2"),
    costs: ["python-1", "go", "dotnet", "rust"],
    pointer: "/version",
    line: 4,
    column: 14,
    endLine: 4,
    endColumn: 15,
    section: "4.4.1",
    field: { version: "1.0", table: "AgentCard", name: "version" },
    fixable: true,
    fix: { title: expect.any(String), safe: true },
  });
});

test("bytes that are not UTF-8, or too many, are checked and invalid", async () => {
  const { code, results } = await checkJson(["utf-16.json", "huge.json", "-"], { cwd, input: " ".repeat(3 << 20) });
  expect([code, ...results.flatMap(summaryOf)]).toEqual([
    1,
    "error text-encoding",
    "error limit-exceeded",
    "error limit-exceeded",
  ]);
});

test.each(["1.0", "0.3"])("checks a real %s agent by its address", async (version) => {
  const agent = await running(startAgent({ version }));
  const url = `${agent.url}/.well-known/agent-card.json`;
  const { code, results } = await checkJson([`localhost:${agent.port}`, url]);
  expect(code).toBe(0);
  expect(results[0]).toMatchObject({ layout: version, valid: true });
  expect(results[1].fetched).toMatchObject({ url, trail: [{ url, status: 200 }] });
});

test("a protected card opens with a header or a login, and neither is printed", async () => {
  const agent = await running(
    startMock({
      "*": (request, response) => (request.headers.authorization ? json(CARD) : reply(401))(request, response),
    }),
  );
  expect(await checkJson([agent.url])).toMatchObject({ code: 2, results: [{ status: "protected", valid: null }] });
  for (const args of [
    ["--header", "Authorization: Bearer hunter2", agent.url],
    [agent.url.replace("//", "//me:hunter2@")],
  ]) {
    const { results } = await checkJson(args);
    expect(results[0].status).toBe("checked");
    expect(JSON.stringify(results)).not.toContain("hunter2");
  }
});

test("a permalink is checked without a request to its host", async () => {
  const host = await running(startMock());
  const link = `${host.url}/#${await encodePermalink({ text: cardText(), spec: "0.3", url: host.url })}`;
  const { results } = await checkJson([link, link.slice(0, 80)]);
  expect(results).toMatchObject([{ layout: "0.3", valid: false }, { status: "unreadable" }]);
  expect(host.connections()).toBe(0);
});

test.each([
  [["check"], /missing required argument/],
  [["check", "--format", "xml", "-"], /Allowed choices/],
  [["check", "--header", "hunter2", "-"], /Name: value/],
  [["chekc", "-"], /unknown command/],
  [["serve", "--port", "99999"], /0 to 65535/],
])("%j exits 2 and says why", async (args, cause) => {
  expect(await cardlens(args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(cause) });
});

test("serve says when its port is taken", async () => {
  const { port } = await running(startMock());
  expect(await cardlens(["--port", String(port)], { bin: BIN })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("in use"),
  });
});

test("an agent is called only with --live, and made to work only with --send", async () => {
  const agent = await running(startAgent({ lie: (card) => ({ ...card, capabilities: { streaming: true } }) }));
  expect((await checkJson([agent.url])).results[0]).not.toHaveProperty("live");
  const { code, results } = await checkJson(["--live", agent.url]);
  expect([code, results[0].live.length, agent.activity.executions]).toEqual([1, 12, 0]);
  expect(results[0].live[9]).toMatchObject({ interface: 2, check: "streaming", outcome: "contradicted" });

  const honest = await running(startAgent());
  const { stdout } = await cardlens(["check", "--send", "When?", "-"], { input: JSON.stringify(honest.card) });
  expect([stdout.includes(ANSWER), honest.activity.executions]).toEqual([true, 1]);
});

test("gRPC over TLS checks the certificate against the card's host name", async () => {
  const tls = selfSignedCertificate();
  const { grpcPort } = await running(startAgent({ tls }));
  const input = cardText({
    supportedInterfaces: [{ url: `localhost:${grpcPort}`, protocolBinding: "GRPC", protocolVersion: "1.0" }],
  });
  const reachable = async (env) => (await checkJson(["--live", "-"], { input, env })).results[0].live[0];
  expect(await reachable({})).toMatchObject({
    outcome: "contradicted",
    reason: expect.stringContaining("self-signed"),
  });
  const roots = `${folderWith({ "roots.pem": tls.cert })}/roots.pem`;
  expect(await reachable({ GRPC_DEFAULT_SSL_ROOTS_FILE_PATH: roots })).toMatchObject({ outcome: "confirmed" });
});
