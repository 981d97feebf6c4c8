import { expect, test } from "vitest";
import { disclosuresIn } from "../share/disclosures.ts";
import { secretsOfAddress, withoutTypedLogin } from "./address.ts";
import { secretIn } from "./detect.ts";
import { secretsOfCredentials } from "./credentials.ts";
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
  expect(Mask.ofCard(text).text(text).toLowerCase()).not.toContain(NOISE.slice(0, 16).toLowerCase());
});

test.each([
  [`{"clientSecret": "${NOISE}" "name": "Tides"}`, NOISE],
  [`{"p\\u0061ssword": "${NOISE}"}`, NOISE],
  [String.raw`{"password": "it's\"mine\"42"}`, `it's"mine"42`],
  [`api_key: ${NOISE}`, NOISE],
  [`curl -H 'X-API-Key: ${NOISE}' https://agent.test/`, NOISE],
  [`curl -u robot:${NOISE} https://agent.test/`, `robot:${NOISE}`],
])("a secret in %s is masked wherever else it shows, and sharing asks first", (text, secret) => {
  expect(Mask.ofCard(text).text(`Found ${secret} here`)).toBe("Found … here");
  expect(disclosuresIn(text)).toEqual([expect.stringContaining("seems to hold")]);
});

test.each([
  '{"apiKey": "YOUR_API_KEY"}',
  '{"password": {"tokenUrl": "https://agent.test/token"}}',
  "Authorization: Bearer <token>",
])("%s holds no secret", (text) => expect(Mask.ofCard(text).findsSecretIn(text)).toBe(false));

test("a secret is masked when a message has cut it short", () => {
  expect(Mask.ofReply("", [NOISE]).text(`"${NOISE.slice(0, 12)}…" is wrong`)).toBe('"…" is wrong');
});

test("masking keeps a shell line's quotes", () => {
  const curl = `curl 'https://agent.test/?key=${NOISE}'`;
  expect(Mask.ofCard(curl).text(curl)).toBe("curl 'https://agent.test/?key=…'");
});

test.each(["required", "missing-field"])("a card's password %s is masked only where it is quoted", (password) => {
  const mask = Mask.ofCard(`{"password": "${password}"}`);
  const own = { rule: password, message: `The field is ${password}.` };
  expect(mask.all(own)).toEqual(own);
  expect(mask.text(`It was "use ${password} here", or password: ${password}`)).toBe(
    'It was "use … here", or password: …',
  );
});

const hiding = (...headers) => Mask.ofReply("", secretsOfCredentials({ headers }));

test.each([
  `Zq81/xPw7+Lm22`,
  String.raw`Zq81\/xPw7\u002BLm22`,
  String.raw`Zq81\\/xPw7\\u002bLm22`,
  "Zq81%2FxPw7%2bLm22",
  "Zq81%252FxPw7%252BLm22",
  "Zq81/xPw7 Lm22",
  "Zq81/xP\nw7+Lm22",
])("a header's secret is masked when it is echoed as %s", (echo) => {
  expect(hiding("X-Harbour: Zq81/xPw7+Lm22").text(`Bad key "${echo}".`)).toBe('Bad key "…".');
});

test("the parts of a login and of a cookie are masked alone", () => {
  const mask = hiding(`Authorization: Basic ${btoa("robot:open/sesame")}`, "Cookie: theme=dark; sid=9f8e7d");
  expect(mask.text("open/sesame 9f8e7d dark")).toBe("… … dark");
});

test("a short credential is masked as a word, and not inside one", () => {
  expect(hiding("X-Key: tide").text("Unknown key tide for tides")).toBe("Unknown key … for tides");
});

test("a secret is masked across the pieces of a stream", () => {
  const pieces = ["Yours is q7L", "m2Zp9Rt4V", "b8Nc1Kd6Wf3H, sir"];
  expect(hiding(`X-Key: ${NOISE}`).pieces(pieces)).toEqual(["Yours is …", "…", "…, sir"]);
});

test.each(["Accept: application/json", "X-Tenant: harbour", "X-Region: eu-west-1", "X-Api-Version: 2024-01-01"])(
  "%s is no credential",
  (header) => expect(secretsOfCredentials({ headers: [header] })).toEqual([]),
);

test("a header that the card asks for as its key is a credential, whatever it looks like", () => {
  expect(secretsOfCredentials({ headers: ["x-tenant: harbour"], keyNames: ["X-Tenant"] })).toEqual(["harbour"]);
});

test.each([`?auth=${NOISE}`, `?t=${NOISE}`, `?${NOISE}`])("the key in %s is a secret of its address", (query) => {
  expect(secretsOfAddress(`https://agent.test/card.json${query}`)).toContain(NOISE);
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
