import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { CARD, cardText, olderCardText, pretty, serious, summaryOf } from "../../../test/support/cards.ts";
import { analyze } from "../analyze.ts";
import { fixFinding } from "../repair/one-finding.ts";
import { RULES } from "./index.ts";
import { BEARER, CLIENT_CREDENTIALS, exampleText, oauth, offering, requiring, serving } from "./samples.ts";

const rulesIn = ({ findings }) => findings.map(({ rule }) => rule);

describe.each(RULES)("$id", ({ id, needs, severity, fixes, bad, good }) => {
  const text = exampleText(bad);
  const findingIn = ({ findings }) => findings.find((finding) => finding.rule === id && finding.severity === severity);

  test("reports its bad example at its usual severity", () => {
    const report = analyze(text, bad.evidence);
    expect(findingIn(report)).toBeDefined();
    if (needs === "text") expect(rulesIn(report)).toEqual([id]);
  });

  test("passes its good example, which no other rule faults", () => {
    const report = analyze(exampleText(good), good.evidence);
    expect(rulesIn(report)).not.toContain(id);
    expect(summaryOf(report)).toEqual(report.layout === "hybrid" ? ["warning hybrid-layout /url"] : []);
  });

  test(fixes ? `has a ${fixes} fix, which removes the finding` : "has no fix", () => {
    const finding = findingIn(analyze(text, bad.evidence));
    expect(finding.fix && (finding.fix.safe ? "safe" : "suggested")).toBe(fixes);
    if (fixes) expect(rulesIn(analyze(fixFinding(text, finding, bad.evidence).text, bad.evidence))).not.toContain(id);
  });
});

test("an example with evidence describes it", () => {
  const undescribed = RULES.filter(({ bad, good }) => [bad, good].some(({ evidence, when }) => evidence && !when));
  expect(undescribed.map(({ id }) => id)).toEqual([]);
});

test("every rule is listed once, and has a file that is named by its id", async () => {
  const paths = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" }).filter(
    (path) => dirname(path) !== "." && /(?<!\.test)\.ts$/.test(path),
  );
  const defined = [];
  for (const path of paths) {
    const exported = Object.values(await import(`${import.meta.dirname}/${path}`));
    for (const { id } of exported.filter((value) => value.needs)) defined.push(`${id} in ${basename(path)}`);
  }
  expect(defined.toSorted()).toEqual(RULES.map(({ id }) => `${id} in ${id}.ts`).toSorted());
});

test.each([
  [cardText().slice(0, 200), /cut off/],
  [`HTTP/1.1 302 Found\r\nLocation: /\r\n\r\nHTTP/2 200\r\n\r\n${cardText()}`, /headers/],
  [JSON.stringify(cardText()), /serialised twice/],
  [pretty({ jsonrpc: "2.0", result: CARD }), /wrapped in `result`/],
  [cardText().replace("  ", "\u00a0 "), /U\+00A0/],
  ["name: Tide Tables\nskills: []", /YAML/],
  [`{"skills": ${"[".repeat(100_000)}`, /64 levels/],
  [`{"skills": ${"[".repeat(64)}${"]".repeat(64)}}`, /64 levels/],
  [cardText({ description: "é".repeat(1_100_000) }), /2 MiB/],
])("unreadable text %# gets one error that names the cause", (text, cause) => {
  expect(analyze(text)).toMatchObject({ layout: "unknown", findings: [{ message: expect.stringMatching(cause) }] });
});

test("findings past the limit are counted, and errors are listed first", () => {
  const result = analyze(cardText({ defaultInputModes: ["text"], skills: Array.from({ length: 2000 }, () => ({})) }));
  expect(result.counts).toMatchObject({ error: 8000, warning: 1 });
  expect(new Set(result.findings.map(({ severity }) => severity))).toEqual(new Set(["error"]));
  expect(result.findings).toHaveLength(1000);
});

test.each([
  ["http://localhost:1/a2a", "http://localhost:1", "loopback", []],
  ["http://10.0.0.5/a2a", "http://10.0.0.5", "private", []],
  ["http://localhost:1/a2a", "http://10.0.0.5", "private", ["warning"]],
  ["http://localhost:1/a2a", "https://a.example.com", "public", ["error"]],
  ["https://agent.svc.cluster.local", "https://a.example.com", "public", ["error"]],
  ["http://0.0.0.0:1", "https://a.example.com", "public", ["error"]],
  ["http://a.example.com", "https://a.example.com", "public", ["error"]],
  ["http://a.example.com", "http://a.example.com", "public", ["warning"]],
])("the endpoint %s in a card from %s (%s) gives %j", (endpoint, url, zone, severities) => {
  const result = analyze(cardText(serving({ url: endpoint })), { origin: { url, zone } });
  expect(serious(result).map(({ severity }) => severity)).toEqual(severities);
});

// Joined here, so that secret scanners do not take this file for a leak.
const token = ["ghp", "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"].join("_");
const withParams = (params) => ({ capabilities: { extensions: [{ uri: "urn:units", params }] } });

test.each([
  [offering({ input_modes: ["text/plain"] }), "warning misspelt-field /skills/0/input_modes"],
  [offering({ outputModes: ["json"] }), "warning media-type /skills/0/outputModes/0"],
  [
    { ...requiring(BEARER), ...offering({ security: [{ main: [] }] }) },
    "warning other-version-field /skills/0/security",
  ],
  [
    offering({ securityRequirements: [{ schemes: { gone: {} } }] }),
    "error undefined-scheme /skills/0/securityRequirements/0/schemes/gone",
  ],
  [
    requiring({ http_auth_security_scheme: { scheme: "Bearer" } }),
    "error misspelt-field /securitySchemes/main/http_auth_security_scheme",
  ],
  [
    requiring(oauth({ clientCredentialsFlow: CLIENT_CREDENTIALS })),
    "error misspelt-field /securitySchemes/main/oauth2SecurityScheme/flows/clientCredentialsFlow",
  ],
  [requiring(oauth({})), "error oauth-flows /securitySchemes/main/oauth2SecurityScheme/flows"],
  [
    { ...requiring(BEARER), securityRequirements: [{ schemes: { main: {}, schemes: {} } }] },
    "error undefined-scheme /securityRequirements/0/schemes/schemes",
  ],
  [{ name: "  " }, "warning empty-value /name"],
  [offering({ tags: ["tides", ""] }), "warning empty-value /skills/0/tags/1"],
  [serving({ protocolVersion: "2.1.0" }), "warning protocol-version /supportedInterfaces/0/protocolVersion"],
  [serving({ url: "https://example.com/a2a?api_key=f3A9x7Qp21" }), "warning secret /supportedInterfaces/0/url"],
  [{ description: `Call with ${token}.` }, "warning secret /description"],
  [withParams({ key: token }), "warning secret /capabilities/extensions/0/params/key"],
  [{ auth: { clientSecret: "f3A9x7Qp21" } }, "warning secret /auth/clientSecret"],
  [offering({ description: "Gives tides.\u{e0049}\u{e0067}" }), "warning hidden-character /skills/0/description"],
  [offering({ tags: ["tides\u001b[2J"] }), "warning hidden-character /skills/0/tags/0"],
])("fault %# gives exactly one finding", (fields, finding) => {
  expect(summaryOf(analyze(cardText(fields)))).toEqual([finding]);
});

test.each([
  withParams({ api_key: "YOUR_KEY", default_input_modes: null, url: "http://localhost", token: "USDC" }),
  offering({ examples: ["Is https://me:pw@example.com safe?", `Revoke ${token}`] }),
  {
    name: "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f} ❤️ 👩‍🔬",
    description: "می\u200cخواهم \u2067مد\u2069\u200f",
  },
  { description: "น้ำ\u200bขึ้น", documentationUrl: "https://例え.example.com/潮汐" },
  { description: "Send Authorization: Bearer <token>, or see https://example.com/?key=YOUR_KEY_1234" },
  { payment: { token: "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913", apiKey: "TIDE_API_KEY_2" } },
  { icon: "🌊", documentation: "Ask the harbour master." },
  { iconUrl: "data:image/png;base64,AAAA", defaultInputModes: ["*/*", "application/*+json"] },
])("innocent card %# is left alone", (fields) => expect(serious(analyze(cardText(fields)))).toEqual([]));

test("no message repeats a secret", () => {
  const result = analyze(
    olderCardText({ url: `/a2a?token=${token}`, documentationUrl: "ftp://me:hunter2@example.com" }),
  );
  expect(summaryOf(result)).toHaveLength(4);
  expect(JSON.stringify(result)).not.toMatch(/a1B2c3|hunter2/);
});
