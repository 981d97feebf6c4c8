// What Cardlens does not recognise is never taken for harmless, or for its own to rewrite.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { AgentCard, generateAgentCardSignature } from "@a2a-js/sdk";
import { exportJWK, generateKeyPair } from "jose";
import { describe, expect, test } from "vitest";
import { check, fix, upgrade } from "../src/core/index.ts";
import { BEARER, serving } from "../src/core/rules/samples.ts";
import { CARD, cardText, olderCardText, pretty, skill } from "./support/cards.ts";
import { cardlens, checkJson, folderWith } from "./support/command.ts";
import { json, redirect, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";
import { newSigner } from "./support/signing.ts";

const NO_TASK = json({ jsonrpc: "2.0", id: 1, error: { code: -32001, message: "Task not found" } });
const SITE = { name: "Tides", description: "Gives tide times.", url: "https://tides.example.com" };
const REGISTRATION = {
  type: "https://eips.ethereum.org/EIPS/eip-8004#registration-v1",
  ...SITE,
  services: [{ name: "web", endpoint: "https://tides.example.com" }],
  capabilities: { tides: {} },
};

describe("writing", () => {
  const OTHERS = {
    "app.json":
      '{\n  // Read at start-up.\n  "name": "tides", "default_input_modes": ["text"], "capabilities": { "push_notifications": false }\n}\n',
    "resume.json": pretty({ ...SITE, skills: [{ name: "Web", tags: "html, css", level: "Master" }] }),
    "plugin.json": pretty({ name: "tides", version: 2, skills: [{ id: "a", description: "Reads", tags: "x, y" }] }),
    "package.json": pretty({ name: "tides", version: 1, capabilities: { untrustedWorkspaces: {} } }),
    "mcp.json": pretty({ ...SITE, version: 1, protocolVersion: "2025-06-18", capabilities: { tools: {} } }),
    "agent.json": pretty({ ...REGISTRATION, version: 1 }),
  };
  const FIXABLE = cardText({ capabilities: { streaming: "true" } });
  const CARDS = { "card.json": FIXABLE, "python.json": FIXABLE.replaceAll('"', "'") };

  test.each([[["."]], [Object.keys({ ...OTHERS, ...CARDS })]])(
    "%j mends the cards, and lists the rest",
    async (args) => {
      const cwd = folderWith({ ...OTHERS, ...CARDS });
      const { code, stderr } = await cardlens(["fix", "--suggested", "--write", ...args], { cwd });
      const read = (name) => readFileSync(join(cwd, name), "utf8");
      expect(code).toBe(0);
      expect(Object.keys(OTHERS).map(read)).toEqual(Object.values(OTHERS));
      for (const name of Object.keys(CARDS)) expect(JSON.parse(read(name)).capabilities.streaming).toBe(true);
      for (const name of Object.keys(OTHERS)) expect(stderr).toContain(`${name} is left as it is`);
    },
  );

  test("a file that might be a card is mended when it is given alone", async () => {
    const cwd = folderWith({ "card.json": pretty({ ...SITE, version: 2 }) });
    await cardlens(["fix", "--write", "card.json"], { cwd });
    expect(JSON.parse(readFileSync(join(cwd, "card.json"), "utf8")).version).toBe("2");
  });

  test.each([
    [{ supported_interfaces: ["chat", "cli"] }, "supportedInterfaces"],
    [{ additional_interfaces: [{ kind: "chat" }] }, "additionalInterfaces"],
    [{ icon_url: { light: "a.png" } }, "iconUrl"],
    [{ security_schemes: ["bearer"] }, "securitySchemes"],
  ])("%j is not renamed unasked, as it lacks the field's shape", (fields, name) => {
    const card = olderCardText(fields);
    expect([fix(card).text, upgrade(card).text].map((each) => JSON.parse(each)[Object.keys(fields)[0]])).toEqual(
      Array(2).fill(Object.values(fields)[0]),
    );
    expect(fix(card).text).not.toContain(name);
  });

  test.each([
    ["ERC-8004", REGISTRATION],
    ["OpenAPI", { ...SITE, api: { type: "openapi", url: "https://tides.example.com/openapi" } }],
    ["OpenAPI", { ...SITE, openapi: "https://tides.example.com/openapi.json", capabilities: ["tides"] }],
    ["ANP", { ...SITE, protocolType: "ANP" }],
    ["MCP", JSON.parse(OTHERS["mcp.json"])],
    ["resume", { $schema: "https://example.com/resume/v1.json", ...SITE, skills: [] }],
  ])("a file that declares another format is named as %s, and no repair touches it", (format, document) => {
    const before = pretty(document);
    expect(check(before).findings).toMatchObject([{ rule: "not-a-card", message: expect.stringContaining(format) }]);
    expect([fix, upgrade].map((repair) => repair(before, { suggested: true }).text)).toEqual([before, before]);
  });

  test("a whole card may be a registration too", () => {
    expect(check(cardText({ type: REGISTRATION.type })).valid).toBe(true);
  });
});

describe("an address", () => {
  const usersOf = (url) => check(cardText(serving({ url }))).clients.filter(({ usable }) => usable).length;

  test.each([
    "https://YOUR-SERVICE.onrender.com/a2a",
    "https://VOTRE-DOMAINE.fr/a2a",
    "https://SUBDOMAIN.workers.dev/a2a",
    "https://your-app-name.fly.dev/a2a",
    "https://yourdomain.com/a2a",
    "https://xxxx.ngrok.io/a2a",
    "https://.onrender.com/a2a",
    "https://SERVICE-HASH-uc.a.run.app",
    "https://tu-dominio.com/a2a",
    "https://__HOST__/a2a",
    "https://tides.harbour-data.eu/agents/%7Bagent_id%7D",
    "https://tides.harbour-data.eu/agents/AGENT_ID/a2a",
    "https://tides.harbour-data.eu/agents/:id",
  ])("%s was never filled in, and blocks every call", async (url) => {
    expect([usersOf(url), (await cardlens(["check", "-"], { input: cardText(serving({ url })) })).code]).toEqual([
      0, 1,
    ]);
  });

  test.each([
    "https://API.harbour-data.eu/a2a",
    "https://TIDES.HARBOUR-DATA.EU/a2a",
    "http://DESKTOP-4F7K2:9999/",
    "https://static.1-2-3-4.clients.your-server.de/a2a",
    "https://your-ai-tutor.vercel.app/agents/your-fitness-coach",
    "https://yourt.harbour-data.eu/agents/SALES_AGENT",
  ])("%s may be real", (url) => expect(usersOf(url)).toBe(usersOf(CARD.supportedInterfaces[0].url)));
});

describe("a key", () => {
  const [PAST, FUTURE] = [1590000000, 9590000000];
  async function codeWith(marks, setOf = (jwk) => ({ keys: [jwk] })) {
    const { sign, jwk } = await newSigner("ES256");
    const cwd = folderWith({
      "keys.json": pretty(setOf({ ...jwk, ...marks })),
      "card.json": pretty(await sign(CARD)),
    });
    return (await cardlens(["check", "--key", "keys.json", "card.json"], { cwd })).code;
  }

  test.each([
    { revoked: { revoked_at: PAST } },
    { revoked: true },
    { exp: PAST },
    { exp: PAST * 1000 },
    { expires_at: "2020-01-01T00:00:00Z" },
    { exp: "soon" },
    { nbf: FUTURE },
    { status: "suspended" },
    { attributes: { enabled: false } },
  ])("with %j verifies nothing", async (marks) => expect(await codeWith(marks)).toBe(1));

  test("with marks that allow it verifies", async () => {
    expect(await codeWith({ exp: FUTURE, nbf: PAST, iat: PAST, revoked: false, status: "ACTIVE" })).toBe(0);
    expect(await codeWith({ revocation_status: "good", revocable: true, revoked_at: FUTURE })).toBe(0);
  });

  test.each([
    ["a second entry", (jwk) => ({ keys: [jwk, { ...jwk, revoked: true }] })],
    ["a list in its set", (jwk) => ({ keys: [jwk], revoked: [jwk.kid] })],
  ])("that is revoked by %s verifies nothing", async (_how, setOf) => {
    expect(await codeWith({}, setOf)).toBe(1);
  });

  test("from jku must cover an added address, and must be usable", async () => {
    const agent = await running(startMock({ "*": NO_TASK }));
    const { privateKey, publicKey } = await generateKeyPair("ES256");
    const jwk = { ...(await exportJWK(publicKey)), kid: "k1" };
    const plain = {
      ...CARD,
      ...serving({ url: `${agent.url}/rpc` }),
      capabilities: { streaming: true, pushNotifications: true },
    };
    const header = { alg: "ES256", kid: "k1", typ: "JOSE", jku: `${agent.url}/keys` };
    const { signatures } = await generateAgentCardSignature(privateKey, header)(AgentCard.fromJSON(plain));
    async function run(keys, fields) {
      agent.routes["/keys"] = json(keys);
      const { code, results } = await checkJson(["--live", "-"], {
        input: pretty({ ...plain, signatures, ...fields }),
      });
      const [{ findings, conclusion }] = results;
      return [
        code,
        conclusion.outcome,
        ...findings.flatMap(({ rule, severity }) => (severity === "error" ? rule : [])),
      ];
    }
    expect(await run({ keys: [jwk] })).toEqual([0, "works"]);
    const added = { url: `${agent.url}/other`, protocolVersion: "0.3.0", preferredTransport: "JSONRPC" };
    expect(await run({ keys: [jwk] }, added)).toEqual([1, "works", "signature-coverage"]);
    expect(await run({ keys: [{ ...jwk, revoked: true }] })).toEqual([2, "untried"]);
    expect(await run({ keys: "none" })).toEqual([2, "untried"]);
  });
});

test.each([
  ["check", "--header", "Authorization:", "Bearer"],
  ["check", "--header", "Authorization: Bearer"],
  ["check", "--header", "X-Key:"],
  ["check", "--header", "Authorization:SSWS"],
  ["check", "--query", "key="],
  ["diff", "--header", "Authorization:", "Bearer"],
  ["snippet", "--header", "Authorization", "Bearer"],
  ["fix", "--live", "--header", "Authorization:Bearer"],
])("%s %s %s, with the secret beside it, is refused before anything is read", async (...args) => {
  const agent = await running(startMock());
  const { code, stdout, stderr } = await cardlens([...args, "plainsecret", agent.url]);
  expect([code, stdout, stderr.includes("plainsecret"), agent.connections()]).toEqual([2, "", false, 0]);
  expect(stderr).toMatch(/Name: value|name=value/);
});

test("a password that is an ordinary word leaves the card's address readable", async () => {
  const agent = await running(startMock({ "/agent": NO_TASK }));
  agent.routes["/.well-known/agent-card.json"] = json({ ...CARD, ...serving({ url: `${agent.url}/agent` }) });
  const { stdout } = await cardlens([
    "check",
    "--live",
    "--header",
    `Authorization: Basic ${btoa("me:agent")}`,
    agent.url,
  ]);
  expect(stdout).toContain(`${agent.url}/agent`);
});

describe("a snippet", () => {
  const snippetOf = async (fields) => (await cardlens(["snippet", "-"], { input: cardText(fields) })).stdout;
  const securitySchemes = { main: BEARER };

  test("keeps an id in the query, and no key", async () => {
    const program = await snippetOf(
      serving({ url: "https://example.com/a2a?agentId=3f2a9c1e-7b44&code=9e550c1d2e3f" }),
    );
    expect([program.includes("3f2a9c1e-7b44"), program.includes("9e550c1d2e3f")]).toEqual([true, false]);
  });

  test.each([
    [true, "a scheme and no requirement", { securitySchemes }],
    [
      true,
      "a requirement on a skill without examples",
      {
        securitySchemes,
        skills: [skill(), skill({ id: "b", examples: undefined, securityRequirements: [{ schemes: { main: {} } }] })],
      },
    ],
    [false, "a way in for anyone", { securitySchemes, securityRequirements: [{}, { schemes: { main: {} } }] }],
  ])("signs in (%s) with %s", async (signsIn, _what, fields) => {
    expect((await snippetOf(fields)).includes("A2A_TOKEN")).toBe(signsIn);
  });

  test("for curl fails loudly on a redirect", async () => {
    const agent = await running(startMock({ "/rpc": redirect("/rpc/", 307), "/rpc/": NO_TASK }));
    const shell = spawn("sh");
    shell.stdin.end(await snippetOf(serving({ url: `${agent.url}/rpc` })));
    const [errors, [code]] = await Promise.all([text(shell.stderr), once(shell, "close")]);
    expect([code === 0, errors, agent.requests.length]).toEqual([false, expect.stringContaining("redirect"), 1]);
  });
});
