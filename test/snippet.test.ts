import { describe, expect, test } from "vitest";
import { cardIn } from "../src/core/card/card.ts";
import { clientById } from "../src/core/clients/framework-clients.ts";
import { CLIENTS_WITH_PROGRAM } from "../src/inspect/snippet/clients.ts";
import { snippetFor } from "../src/inspect/snippet/snippet.ts";
import { fetchCard } from "../src/node/gather.ts";
import { prepareOptions } from "../src/node/options.ts";
import { startAgent } from "./support/agents.ts";
import { CARD, CARD_0_3 } from "./support/cards.ts";
import { cardlens } from "./support/command.ts";
import { assertFirstCall, FIRST_CALLS } from "./support/first-calls.ts";
import { json, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

describe.each([
  ["curl", ["sh"]],
  ["js-1", [process.execPath, "--input-type=module"]],
])("a snippet for %s", (caller, command) => {
  test.each(FIRST_CALLS)("gets the answer of %j", async (firstCall) => {
    await expect(assertFirstCall(firstCall, caller, { command, printsEvents: true })).resolves.toBeUndefined();
  });
});

const snippet = (language, card) => cardlens(["snippet", "--lang", language, "-"], { input: JSON.stringify(card) });
const at = (url, protocolBinding = "JSONRPC", protocolVersion = "1.0") => ({ url, protocolBinding, protocolVersion });

test.each(["curl", "js", "python"])("a snippet for %s holds no credential that the card does", async (language) => {
  const key = `sk-${"a1B2c3D4".repeat(5)}`;
  const { stdout, code } = await snippet(language, {
    ...CARD,
    supportedInterfaces: [at("https://pilot:hunter2secret@example.com/a2a?api_key=0f9e8d7c6b5a&region=north")],
    skills: [{ ...CARD.skills[0], examples: [`Use the key ${key}`] }],
  });
  expect(code).toBe(0);
  expect(stdout).not.toMatch(new RegExp(`hunter2|0f9e8d7c6b5a|${key}`));
  expect(stdout).toMatch(/A2A_API_KEY[^]*region.*north/);
});

test("each program calls the interface that its client chooses", async () => {
  const card = {
    ...CARD,
    supportedInterfaces: [at("https://example.com/old", "JSONRPC", "0.3"), at("https://example.com/new")],
  };
  expect((await snippet("curl", card)).stdout).toContain("example.com/old");
  expect((await snippet("js", card)).stdout).toContain("example.com/new");
  expect((await snippet("python", card)).stdout).toContain("example.com/new");
});

test("the JS SDK's compatibility is on only for a card that needs it", async () => {
  expect((await snippet("js", CARD_0_3)).stdout).toContain("legacyCompat");
  expect((await snippet("js", CARD)).stdout).not.toContain("legacyCompat");
});

const requiring = (scheme) => ({
  ...CARD,
  securitySchemes: { way: scheme },
  securityRequirements: [{ schemes: { way: {} } }],
});

test("a client secret is not sent in the clear", async () => {
  const flows = { clientCredentials: { tokenUrl: "http://example.com/token", scopes: {} } };
  const { stdout } = await snippet("curl", requiring({ oauth2SecurityScheme: { flows } }));
  expect([stdout.includes("A2A_CLIENT_SECRET"), stdout.includes("A2A_TOKEN")]).toEqual([false, true]);
});

test("a sign-in that the program cannot make is named", async () => {
  expect((await snippet("js", requiring({ mtlsSecurityScheme: {} }))).stdout).toContain("cannot make");
});

test.each([
  [{ ...CARD, supportedInterfaces: [at("example.com:443", "GRPC")] }, "no JSON-RPC or HTTP+JSON interface"],
  ["no card", "gives no card to call"],
])("what cannot be called is refused with its cause: %#", async (card, cause) => {
  expect(await snippet("curl", card)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

// The lab runs these programs. Here is what can be seen without their packages.
describe("--client", () => {
  const forClient = (id, card, ...flags) =>
    cardlens(["snippet", "--client", id, ...flags, "-"], { input: JSON.stringify(card) });
  const cardFor = (id, url, fields) =>
    clientById(id).reads === "1.0"
      ? { ...CARD, supportedInterfaces: [at(url)], ...fields }
      : { ...CARD_0_3, url, ...fields };

  test.each([
    ["js-1", "js"],
    ["python-1", "python"],
  ])("%s is --lang %s", async (id, language) => {
    expect(await forClient(id, CARD)).toEqual({ ...(await snippet(language, CARD)), code: 0 });
  });

  test.each([
    [["go"], /Go has no program.*python-0\.3.*strands-python/],
    [["crew"], /"crew" is not a client.*crewai/],
    [["ag2", "--lang", "js"], /--client.*cannot be used with.*--lang/],
  ])("%j is refused", async ([id, ...flags], cause) => {
    expect(await forClient(id, CARD, ...flags)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(cause),
    });
  });

  const { tags: _tags, ...untagged } = CARD_0_3.skills[0];
  const openId = { way: { type: "openIdConnect", openIdConnectUrl: "https://example.com/openid" } };
  test.each([
    ["crewai", CARD, /CrewAI cannot use this card.*0\.3 layout/],
    ["crewai", { ...CARD_0_3, securitySchemes: openId, security: [{ way: [] }] }, /first security requirement/],
    ["strands-python", { ...CARD_0_3, skills: [untagged] }, /tags/],
    ["ag2", CARD_0_3, /speaks only 0\.3/],
    ["agent-framework", { ...CARD, supportedInterfaces: [at("example.com:443", "GRPC")] }, /no binding/],
    // The option for plain http does not help against the next obstacle.
    ["adk-python", { ...CARD, supportedInterfaces: [at("http://example.com/a 2a")] }, /will not reach/],
  ])("%s gets no program for a card that it cannot use: %#", async (id, card, cause) => {
    expect(await forClient(id, card)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(cause) });
  });

  test("ADK for Python is given a card on plain http as an object, and told why", async () => {
    const [plain, secure] = ["http", "https"].map((scheme) => cardFor("adk-python", `${scheme}://example.com/a2a`));
    expect((await forClient("adk-python", plain)).stdout).toContain("given as an object");
    expect((await forClient("adk-python", secure)).stdout).toMatch(/^(?![^]*given as an object)[^]*RemoteA2aAgent/);
  });

  test.each(CLIENTS_WITH_PROGRAM)("the program for %s holds no credential that the card does", async (id) => {
    const key = `sk-${"a1B2c3D4".repeat(5)}`;
    const card = cardFor(id, "https://example.com/a2a?api_key=0f9e8d7c6b5a&region=north", {
      capabilities: { extensions: [{ uri: `https://example.com/${key}`, required: true }] },
      skills: [{ ...CARD.skills[0], examples: [`Use the key ${key}`] }],
    });
    const host = await running(startMock({ "/.well-known/agent-card.json": json(card) }));
    const { stdout } = await cardlens(["snippet", "--client", id, host.url]);
    expect(stdout).not.toMatch(new RegExp(`0f9e8d7c6b5a|${key}`));
    expect([/A2A_API_KEY/, /region.*north/].map((part) => part.test(stdout))).toEqual([true, true]);
  });

  test("a card that was edited since its fetch is held in the program", async () => {
    const agent = await running(
      startAgent({ lie: (card) => ({ ...card, supportedInterfaces: card.supportedInterfaces.slice(0, 1) }) }),
    );
    const found = await fetchCard(agent.url, await prepareOptions({}));
    const programFor = (text) => snippetFor(cardIn(text, { origin: found }), "ag2", { found });
    expect(programFor(found.text)).toContain(`"${agent.url}/"`);
    expect(programFor(found.text.replace("/rpc", "/moved"))).toContain(`"${agent.url}/moved"`);
  });
});
