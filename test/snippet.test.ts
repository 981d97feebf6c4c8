import { describe, expect, test } from "vitest";
import { CARD, CARD_0_3 } from "./support/cards.ts";
import { cardlens } from "./support/command.ts";
import { assertFirstCall, FIRST_CALLS } from "./support/first-calls.ts";

describe.each([
  ["curl", ["sh"]],
  ["js", [process.execPath, "--input-type=module"]],
])("a snippet for %s", (language, command) => {
  test.each(FIRST_CALLS)("gets the answer of %j", async (firstCall) => {
    await expect(assertFirstCall(firstCall, language, command)).resolves.toBeUndefined();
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
