import { expect, test } from "vitest";
import { secretsOfAddress, withoutTypedLogin } from "./address.ts";
import { secretIn } from "./detect.ts";
import { disclosuresIn } from "./disclosures.ts";
import { secretsOfHeaders } from "./headers.ts";
import { Mask } from "./mask.ts";

// Secrets are put together here so that no scanner takes this file for a leak.
const NOISE = "q7Lm2Zp9Rt4Vb8Nc1Kd6Wf3H";
const KEY_PREFIXES =
  "sk- sk_live_ rk_live_ ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- xoxa- xoxb- xoxp- xoxr- AIza hf_ npm_";

test.each([
  ["a login in an address", `https://robot:${NOISE}@agent.test/`],
  ["a key in an address", `https://agent.test/?token=${NOISE}`],
  ["a private key", ["-----BEGIN", "PRIVATE", `KEY-----${NOISE}`].join(" ")],
  ["a token", `eyJ${NOISE}.eyJ${NOISE}.${NOISE}`],
  ["a token", `Bearer ${NOISE}`],
  ...KEY_PREFIXES.split(" ").map((prefix) => ["an API key", prefix + NOISE]),
  ...["AKIA", "ASIA"].map((prefix) => ["an API key", prefix + NOISE.slice(0, 16).toUpperCase()]),
])("finds and masks %s: %s", (what, secret) => {
  const text = `Sign in with ${secret}`;
  expect(secretIn(text)).toBe(what);
  expect(Mask.of(text).text(text).toLowerCase()).not.toContain(NOISE.slice(0, 16).toLowerCase());
});

test.each([
  [`{"clientSecret": "${NOISE}" "name": "Tides"}`, NOISE],
  [`{"p\\u0061ssword": "${NOISE}"}`, NOISE],
  [String.raw`{"password": "it's\"mine\"42"}`, `it's"mine"42`],
  [`api_key: ${NOISE}`, NOISE],
  [`curl -H 'X-API-Key: ${NOISE}' https://agent.test/`, NOISE],
  [`curl -u robot:${NOISE} https://agent.test/`, `robot:${NOISE}`],
])("a secret in %s is masked wherever else it shows, and sharing asks first", (text, secret) => {
  expect(Mask.of(text).text(`Found ${secret} here`)).toBe("Found … here");
  expect(disclosuresIn(text)).toEqual([expect.stringContaining("seems to hold")]);
});

test.each([
  '{"apiKey": "YOUR_API_KEY"}',
  '{"password": {"tokenUrl": "https://agent.test/token"}}',
  "Authorization: Bearer <token>",
])("%s holds no secret", (text) => expect(Mask.of(text).findsSecretIn(text)).toBe(false));

test("a secret is masked when a message has cut it short", () => {
  expect(new Mask([NOISE]).text(`"${NOISE.slice(0, 12)}…" is wrong`)).toBe('"…" is wrong');
});

test("masking keeps the words that programs compare, and a shell line's quotes", () => {
  const curl = `curl 'https://agent.test/?key=${NOISE}'`;
  expect(Mask.of(curl, { secrets: ["warning"] }).all([{ severity: "warning", message: "A warning", curl }])).toEqual([
    { severity: "warning", message: "A …", curl: "curl 'https://agent.test/?key=…'" },
  ]);
});

test("a header's secret is known in the forms that a server echoes, and an ordinary header has none", () => {
  const basic = btoa("robot:open/sesame");
  expect(secretsOfHeaders([`Authorization: Basic ${basic}`, "X-Key: a/b+c"])).toEqual(
    expect.arrayContaining([basic, "open/sesame", "a/b+c", "a%2Fb%2Bc", String.raw`a\/b+c`]),
  );
  expect(secretsOfHeaders(["Accept: application/json"])).toEqual([]);
});

test("an address's secrets are its login and the keys in its query", () => {
  const secrets = secretsOfAddress("robot:open%2Fsesame@agent.test/?tenant=harbour&api_key=plain%2Bwords");
  expect(secrets).toEqual(expect.arrayContaining(["open/sesame", btoa("robot:open/sesame"), "plain+words"]));
  expect(secrets).not.toContain("harbour");
});

test.each([
  ["https://robot:pass@agent.test/a", "https://agent.test/a"],
  ["robot:p@ss@agent.test", "agent.test"],
  ["https://robot:pa/ss@agent.test", "https://agent.test"],
  ["https://agent.test/@tides", "https://agent.test/@tides"],
  ["localhost:9999/@tides", "localhost:9999/@tides"],
  ["http://[::1]:9999/@tides", "http://[::1]:9999/@tides"],
])("%s without its login is %s", (typed, shown) => expect(withoutTypedLogin(typed)).toBe(shown));
