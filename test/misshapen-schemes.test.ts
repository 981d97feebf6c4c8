// Schemes as people write them from memory are mended, in either version's shape.
import { describe, expect, test } from "vitest";
import { check, fix } from "../src/core/index.ts";
import { cardText, olderCardText, serious, summaryOf } from "./support/cards.ts";

const tokenUrl = "https://auth.example.com/token";
const flowsWith = (scopes) => ({ clientCredentials: { tokenUrl, scopes } });
const BEARER = { type: "http", scheme: "bearer" };
const KEY = { type: "apiKey", in: "header", name: "X-Key" };
const OAUTH = { type: "oauth2", flows: flowsWith({ read: "" }) };

describe.each([
  ["1.0", cardText, (name) => ({ securityRequirements: [{ schemes: { [name]: { list: [] } } }] })],
  ["0.3", olderCardText, (name) => ({ security: [{ [name]: [] }] })],
])("in %s", (_, textWith, requiring) => {
  const schemesAfter = (fields) => JSON.parse(fix(textWith(fields), { suggested: true }).text).securitySchemes;

  test.each([
    [BEARER, { bearer: BEARER }],
    [{ scheme: "bearer" }, { bearer: BEARER }],
    [{ type: "bearer" }, { bearer: BEARER }],
    [KEY, { apiKey: KEY }],
    [OAUTH, { oauth2: OAUTH }],
  ])("the scheme %j with no name is one fault, and gets a name", (securitySchemes, meant) => {
    expect(summaryOf(check(textWith({ securitySchemes })))).toEqual(["error scheme-shape /securitySchemes"]);
    expect(schemesAfter({ securitySchemes })).toEqual(schemesAfter({ securitySchemes: meant }));
  });

  test("a scheme with no name gets the name that is required", () => {
    const text = textWith({ securitySchemes: BEARER, ...requiring("staff") });
    expect(serious(check(text))).toMatchObject([{ fix: { title: 'Name the scheme "staff"', safe: false } }]);
    expect(summaryOf(fix(text, { suggested: true }).result)).toEqual([]);
  });

  test.each([
    [{ type: "bearer" }, BEARER],
    ["bearer", BEARER],
    [
      { type: "JWT", description: "Staff" },
      { ...BEARER, description: "Staff" },
    ],
    [{ type: "BasicAuth" }, { type: "http", scheme: "basic" }],
    [{ ...KEY, type: "apiKeyAuth" }, KEY],
    [{ ...KEY, type: "token" }, KEY],
    [{ ...OAUTH, type: "OAuth 2.0" }, OAUTH],
    [{ ...OAUTH, flows: flowsWith(["read"]) }, OAUTH],
    [{ ...OAUTH, flows: flowsWith("read") }, OAUTH],
    [
      { ...OAUTH, flows: flowsWith([{ name: "read", description: "Reads" }]) },
      { ...OAUTH, flows: flowsWith({ read: "Reads" }) },
    ],
  ])("%j is mended", (main, meant) => {
    const fields = { securitySchemes: { main }, ...requiring("main") };
    expect(summaryOf(fix(textWith(fields), { suggested: true }).result)).toEqual([]);
    expect(schemesAfter(fields)).toEqual(schemesAfter({ ...fields, securitySchemes: { main: meant } }));
  });

  test("a scheme that cannot be read is never required, and one named type is left alone", () => {
    const text = textWith({ securitySchemes: { main: { type: "handshake" }, note: "Ask us" } });
    expect(fix(text, { suggested: true }).text).toBe(text);
    expect(Object.keys(schemesAfter({ securitySchemes: { type: BEARER } }))).toEqual(["type"]);
  });
});
