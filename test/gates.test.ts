// A run passes only on what it has shown to hold.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check, convert, fix, settingsFor } from "../src/core/index.ts";
import { toneOf } from "../src/core/report/verdict.ts";
import { BEARER, CLIENT_CREDENTIALS, oauth, requiring, serving, signed } from "../src/core/rules/samples.ts";
import { analyze } from "../src/core/analyze.ts";
import { inspect } from "../src/node/index.ts";
import { CARD, cardText, olderCardText, pretty, skill, summaryOf } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";
import { json, reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const SECRET = "Zq81xPw7Lm22Kd90";
const WELL_KNOWN = "/.well-known/agent-card.json";

describe("a card that no client can use", () => {
  const unmetOn = (...interfaces) => check(cardText(serving(...interfaces))).unmet?.map(({ rule }) => rule);

  test("is valid, is not green, and fails the run", async () => {
    const input = cardText(serving({ protocolBinding: "REST" }));
    expect([check(input).valid, toneOf(check(input))]).toEqual([true, "warning"]);
    expect(await cardlens(["check", "-"], { input })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("No official client"),
    });
  });

  test.each([
    { protocolBinding: "GRPC", url: "tides.example.com:443" },
    { protocolBinding: "https://example.com/bindings/queue", url: "amqps://tides.example.com/in" },
  ])("passes when all that is missing is a transport for %j", (entry) => expect(unmetOn(entry)).toBeUndefined());

  test.each([
    { url: "http://0.0.0.0:8000/" },
    { protocolBinding: "GRPC", url: "0.0.0.0:443" },
    { protocolBinding: "queue" },
  ])("fails with %j", (entry) => expect(unmetOn(entry)).toEqual(["no-client"]));
});

test("a scheme under a misspelt key is not defined, until the key is mended", () => {
  const { securitySchemes, securityRequirements } = requiring(BEARER);
  const text = cardText({ securitySchemas: securitySchemes, securityRequirements });
  expect(summaryOf(check(text))).toContain("error undefined-scheme /securityRequirements/0/schemes/main");
  expect(summaryOf(fix(text).result)).toEqual([]);
});

describe("a baseline", () => {
  /** Whether `after` passes once `before` is recorded. */
  function passes(before, after, settings = {}, evidence = {}) {
    const known = analyze(before, evidence, { ...settings, known: "all" }).fingerprints;
    const { counts, unmet } = analyze(after, evidence, { ...settings, known });
    return counts.error === 0 && !unmet;
  }
  const losesSignIn = convert(cardText(requiring(BEARER)), { to: "both" }).text;
  const noClient = cardText(serving({ protocolBinding: "REST" }));

  test("records that no client can use a card, and notices when that is new", () => {
    expect(passes(noClient, noClient)).toBe(true);
    const invalid = (fields) => cardText({ version: "", ...fields });
    expect(passes(invalid(), invalid(serving({ protocolBinding: "REST" })))).toBe(false);
  });

  test("tells a lost sign-in from a lost client", () => {
    const settings = { require: ["js-1"] };
    expect(passes(losesSignIn, losesSignIn, settings)).toBe(true);
    expect(passes(losesSignIn, olderCardText(), settings)).toBe(false);
    expect(passes(olderCardText(), losesSignIn, settings)).toBe(true);
  });

  test("never records a failed signature", () => {
    const verification = { verdicts: [{ state: "failed", key: "given", reason: "It differs." }], requiresProof: true };
    expect(passes(cardText(signed()), cardText(signed()), {}, { verification })).toBe(false);
  });

  test("fails on a further card's finding that an override makes an error", async () => {
    const line = `${JSON.stringify({ ...CARD, defaultInputModes: ["text"] })}\n`;
    const overrides = [{ files: ["cards/**"], rules: { "media-type": "error" } }];
    const cwd = folderWith({ "cardlens.config.json": pretty({ overrides }), "cards/all.jsonl": line });
    const run = async (...more) =>
      (await cardlens(["check", "--baseline", "known.json", "cards", ...more], { cwd })).code;
    expect(await run("--update-baseline")).toBe(0);
    writeFileSync(join(cwd, "cards/all.jsonl"), line + line);
    expect(await run()).toBe(1);
  });
});

test.each(["!cards/prod/", "!cards/prod", "!./cards/prod/**"])("%s takes a folder out of an override", (exclusion) => {
  const config = { overrides: [{ files: ["cards/", exclusion], rules: { "empty-value": "off" } }] };
  expect(settingsFor(config, "cards/prod/a.json").rules).toBeUndefined();
  expect(settingsFor(config, "cards/test/a.json").rules).toEqual({ "empty-value": "off" });
});

test("SARIF keeps within 25,000 results, the worst first, and leaves the line's hash to the uploader", async () => {
  const warned = { ...CARD, defaultInputModes: Array.from({ length: 990 }, (_, index) => `mode${index}`) };
  const input = JSON.stringify([...Array(26).fill(warned), { ...CARD, skills: [skill({ tags: [] })] }]);
  const [{ results, invocations }] = JSON.parse(
    (await cardlens(["check", "--each", "--format", "sarif", "-"], { input })).stdout,
  ).runs;
  expect([results.length, results[0].level, results.at(-1).level]).toEqual([25_000, "error", "warning"]);
  expect(results[0].partialFingerprints).not.toHaveProperty("primaryLocationLineHash");
  expect(invocations[0].toolExecutionNotifications[0].message.text).toMatch(/others are left out/);
});

describe("credentials", () => {
  async function agentWith(answer, fields = {}) {
    const agent = await running(startMock({ "/rpc": answer }));
    agent.routes[WELL_KNOWN] = json({ ...CARD, ...serving({ url: `${agent.url}/rpc` }), ...fields });
    return agent;
  }
  const textPart = (text) => ({ artifactId: "a", parts: [{ text }] });
  const streaming = (...pieces) => {
    const ids = { taskId: "t", contextId: "c" };
    const results = [
      { task: { id: "t", contextId: "c", status: { state: "TASK_STATE_WORKING" } } },
      ...pieces.map((piece, index) => ({ artifactUpdate: { ...ids, artifact: textPart(piece), append: index > 0 } })),
      { statusUpdate: { ...ids, status: { state: "TASK_STATE_COMPLETED" } } },
    ];
    const events = results.map((result) => `data: ${JSON.stringify({ jsonrpc: "2.0", id: 1, result })}\n\n`);
    return reply(200, events.join(""), { "content-type": "text/event-stream" });
  };
  const STREAMS = { capabilities: { streaming: true } };

  test("the client secret goes only to the agent's origin or an allowed one", async () => {
    const tokens = await running(startMock({ "/token": json({ access_token: "right-token" }) }));
    const flow = { ...CLIENT_CREDENTIALS, tokenUrl: `${tokens.url}/token` };
    const agent = await agentWith(reply(401), requiring(oauth({ clientCredentials: flow }), ["read"]));
    const options = { live: true, clientCredentials: { id: "me", secret: SECRET } };
    expect((await inspect(agent.url, options)).message).toContain(`--allow-origin ${tokens.url}`);
    expect(tokens.requests).toEqual([]);
    await inspect(agent.url, { ...options, allowOrigins: [tokens.url] });
    expect(tokens.requests[0].headers.authorization).toBe(`Basic ${btoa(`me:${SECRET}`)}`);
  });

  test("an echo in JSON's escapes is masked", async () => {
    const error = { jsonrpc: "2.0", id: 1, error: { code: -32603, message: "Unknown key Zq81xPw7+Lm22Kd90" } };
    const agent = await agentWith(reply(200, JSON.stringify(error).replace("+", "\\u002B")));
    const shown = JSON.stringify(await inspect(agent.url, { live: true, headers: ["X-Key: Zq81xPw7+Lm22Kd90"] }));
    expect([shown.includes("Unknown key"), shown.includes("Lm22Kd90")]).toEqual([true, false]);
  });

  test("an echo in the pieces of a stream is masked", async () => {
    const agent = await agentWith(streaming("Yours is Zq81x", "Pw7Lm", "22Kd90."), STREAMS);
    const result = await inspect(agent.url, { send: "Hi", headers: [`X-Key: ${SECRET}`] });
    expect(result.sent.outcome).toBe("confirmed");
    expect(JSON.stringify(result)).not.toMatch(/Zq81x|Pw7Lm|22Kd90/);
  });

  test("an answer keeps a header's value that is no credential, and a word of an agent that never got one", async () => {
    const other = await agentWith(streaming("High water at the harbour."), STREAMS);
    const agent = await agentWith(reply(404), { ...STREAMS, ...serving({ url: `${other.url}/rpc` }) });
    for (const [{ url }, header] of [
      [other, "X-Tenant: harbour"],
      [agent, "X-Key: harbour"],
    ]) {
      const { sent } = await inspect(url, { send: "Hi", headers: [header] });
      expect(sent.artifacts[0].parts[0].text).toBe("High water at the harbour.");
    }
  });

  test("a key in an address is masked under any name", async () => {
    const agent = await agentWith(reply(404));
    const result = await inspect(`${agent.url}${WELL_KNOWN}?ticket=${SECRET}`);
    expect([result.status, JSON.stringify(result).includes(SECRET)]).toEqual(["checked", false]);
  });

  test("a refused argument is not repeated", async () => {
    const { code, stderr } = await cardlens(["fix", "--write", `http://me:${SECRET}@127.0.0.1:1/`, folderWith()]);
    expect([code, stderr.includes(SECRET)]).toEqual([2, false]);
  });
});
