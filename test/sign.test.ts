import { createHash, createPublicKey, generateKeyPairSync, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { verifyAgentCardSignature } from "@a2a-js/sdk";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { check, upgrade } from "../src/core/index.ts";
import { BEARER, requiring } from "../src/core/rules/samples.ts";
import { InvalidCardError, sign } from "../src/node/sign.ts";
import { mangledCard, olderCard } from "./support/arbitraries.ts";
import { cardOf, twoReleases } from "./support/callers.ts";
import { cardText, FAULTY_CARD, olderCardText, pretty, summaryOf } from "./support/cards.ts";
import { cardlens, checkJson, folderWith } from "./support/command.ts";
import { SCOPELESS, sortedJson } from "./support/signing.ts";

// The SDK logs each signature that it passes over.
vi.spyOn(console, "debug").mockImplementation(() => {});

const newKey = (type = "ec", options = { namedCurve: "P-256" }) => generateKeyPairSync(type, options).privateKey;
const pemOf = (key, options) => key.export({ type: "pkcs8", format: "pem", ...options });
const jwkOf = (key) => key.export({ format: "jwk" });
const KEY = newKey();
const key = pemOf(KEY);

const parsed = (text) => JSON.parse(text.replace(/^\ufeff/, ""));
const headersIn = (text) => parsed(text).signatures.map((each) => JSON.parse(Buffer.from(each.protected, "base64url")));
const verifyInSdk = (text, privateKey = KEY) =>
  verifyAgentCardSignature(async () => createPublicKey(privateKey))(parsed(text));
const isSignedOver = (payload, text) =>
  parsed(text).signatures.some((each) =>
    verify(
      "sha256",
      Buffer.from(`${each.protected}.${Buffer.from(payload).toString("base64url")}`),
      { key: KEY, dsaEncoding: "ieee-p1363" },
      Buffer.from(each.signature, "base64url"),
    ),
  );

test("where the forms differ each is signed, each covers the whole card, and the notes say who accepts it", async () => {
  const { text, notes, result } = await sign(pretty(SCOPELESS), { key, kid: "k1" });
  await verifyInSdk(text);
  expect(isSignedOver(sortedJson(SCOPELESS), text)).toBe(true);
  expect(result.signatures.map(({ form }) => form)).toEqual(["spec", "sdk"]);
  expect(result.findings.filter(({ rule }) => rule.startsWith("signature"))).toEqual([]);
  expect(result.signatures.map(({ uncovered }) => uncovered)).toEqual([[], []]);
  expect(notes[0]).toBe('Added 2 ES256 signatures as "k1". Accepted by JS 1.x, Python 1.x and Go.');
  expect(notes).toContainEqual(expect.stringMatching(/Go server adds `capabilities.pushNotifications` as false/));
});

test("a 0.3 card is signed only in the forms that its clients check", async () => {
  const { result } = await sign(olderCardText(), { key });
  expect(result.signatures.map(({ form }) => form)).toEqual(["python-1", "python-0.3"]);
});

test("the digest in the header is that of the card less its default values", async () => {
  const { text } = await sign(cardText(requiring(BEARER)), { key });
  const spec = sortedJson({
    ...parsed(cardText(requiring(BEARER))),
    securityRequirements: [{ schemes: { main: {} } }],
  });
  const digest = createHash("sha256").update(spec).digest("base64url");
  expect(headersIn(text).map(({ cardDigest }) => cardDigest)).toEqual([digest, digest, digest]);
});

test.each([
  ["a key", cardText().replace("{", '{"name": "Other",')],
  ["a sign-in", cardText({ ...requiring(BEARER), security_requirements: [] })],
])("a card with %s written twice is refused", async (_what, text) => {
  await expect(sign(text, { key })).rejects.toThrow(/written twice/);
});

test("where they agree, one signature serves both", async () => {
  const { text } = await sign(cardText({ capabilities: { streaming: true } }), { key, jku: "https://example.com/k" });
  expect(headersIn(text)).toEqual([
    {
      alg: "ES256",
      kid: expect.stringMatching(/^[\w-]{43}$/),
      typ: "JOSE",
      jku: "https://example.com/k",
      cardDigest: expect.any(String),
    },
  ]);
});

test.each([
  ["ES256", KEY, (each) => pemOf(each, { type: "sec1" })],
  ["ES384", newKey("ec", { namedCurve: "P-384" }), jwkOf],
  ["ES512", newKey("ec", { namedCurve: "P-521" }), (each) => pretty({ keys: [jwkOf(each)] })],
  ["EdDSA", newKey("ed25519"), pemOf],
  ["RS256", newKey("rsa", { modulusLength: 2048 }), (each) => pemOf(each, { type: "pkcs1" })],
  ["PS256", newKey("rsa", { modulusLength: 2048 }), (each) => ({ ...jwkOf(each), alg: "PS256" })],
])("a key for %s signs, and its public set holds nothing private", async (alg, privateKey, written) => {
  const { text, keySet } = await sign(cardText(), { key: written(privateKey), kid: "k1" });
  await verifyInSdk(text, privateKey);
  expect(keySet).toEqual({ keys: [{ ...jwkOf(createPublicKey(privateKey)), alg, kid: "k1", use: "sig" }] });
});

test.each([
  [/public key/, createPublicKey(KEY).export({ type: "spki", format: "pem" })],
  [/public key/, jwkOf(createPublicKey(KEY))],
  [/passphrase/, pemOf(KEY, { cipher: "aes-256-cbc", passphrase: "tide" })],
  [/1024 bits/, pemOf(newKey("rsa", { modulusLength: 1024 }))],
  [/P-256, P-384/, pemOf(newKey("x25519"))],
  [/shared secret/, { kty: "oct", k: "dGlkZQ" }],
  [/`use`/, { ...jwkOf(KEY), use: "enc" }],
  [/`key_ops`/, { ...jwkOf(KEY), key_ops: ["verify"] }],
  [/`alg`/, { ...jwkOf(KEY), alg: "RS256" }],
  [/several/, { keys: [jwkOf(KEY), jwkOf(newKey())] }],
])("a key that cannot sign is refused with %s", async (cause, unusable) => {
  await expect(sign(cardText(), { key: unusable })).rejects.toThrow(cause);
});

test("signing again replaces that key's signatures, keeps another's, and changes no other text", async () => {
  const unsigned = `\ufeff${JSON.stringify(SCOPELESS, null, "\t").replace("Tide", "\\u0054ide")}\n`.replaceAll(
    "\n",
    "\r\n",
  );
  const theirs = (await sign(unsigned, { key: pemOf(newKey()), kid: "theirs" })).text;
  const first = (await sign(theirs, { key, kid: "ours" })).text;
  const { text, notes } = await sign(first.replace("1.4.0", "1.5.0"), { key, kid: "ours" });

  expect(headersIn(text).map(({ kid }) => kid)).toEqual(["theirs", "theirs", "ours", "ours"]);
  expect(parsed(text).signatures.slice(0, 2)).toEqual(parsed(theirs).signatures);
  expect(text.replace(/,\s*"signatures": \[[^\]]*\]/, "")).toBe(unsigned.replace("1.4.0", "1.5.0"));
  expect(notes[0]).toBe("Replaced 2 earlier signatures of this key.");
  await verifyInSdk(text);
});

test("an invalid card is refused", async () => {
  await expect(sign(pretty(FAULTY_CARD), { key })).rejects.toThrow(InvalidCardError);
  await expect(sign("{", { key })).rejects.toThrow(InvalidCardError);
});

test("every card that is signed is proved by each signature, and a 1.0 card verifies in the JS SDK", async () => {
  const validCard = fc
    .oneof(
      mangledCard,
      olderCard.map(pretty),
      olderCard.map((card) => upgrade(pretty(card)).text),
      twoReleases.map(([agent]) => cardOf(agent)),
    )
    .filter((text) => check(text).valid);
  await fc.assert(
    fc.asyncProperty(validCard, async (unsigned) => {
      const { text, result } = await sign(unsigned, { key, kid: "ours" });
      if (parsed(text).supportedInterfaces) await verifyInSdk(text);
      expect(result.valid).toBe(true);
      expect(result.signatures.at(-1)).toMatchObject({ state: "verified", uncovered: [] });
    }),
  );
});

test("the spec's form of a card without default values is its sorted JSON", async () => {
  const text = fc.string({ minLength: 1, unit: "grapheme" }).map((each) => `a${each}`);
  await fc.assert(
    fc.asyncProperty(text, fc.array(text, { minLength: 1 }), fc.boolean(), async (name, scopes, streaming) => {
      const unsigned = cardText({ name, capabilities: { streaming }, ...requiring(BEARER, scopes) });
      expect(isSignedOver(sortedJson(parsed(unsigned)), (await sign(unsigned, { key })).text)).toBe(true);
    }),
  );
});

test("the command prints or writes the card, and the key set that then verifies it", async () => {
  const cwd = folderWith({ "key.pem": key, "card.json": olderCardText(), "faulty.json": pretty(FAULTY_CARD) });
  const run = (...args) => cardlens(["sign", "--key", "key.pem", ...args], { cwd });
  const printed = await run("card.json");
  expect(printed).toMatchObject({ code: 0, stderr: expect.stringContaining("Accepted by Python 1.x and Python 0.3") });
  expect(readFileSync(join(cwd, "card.json"), "utf8")).toBe(olderCardText());

  const { stdout: keySet } = await run("--write", "--jwks", "card.json");
  expect((await run("--jwks")).stdout).toBe(keySet);
  const { results } = await checkJson(["--key", join(folderWith({ keySet }), "keySet"), "card.json"], { cwd });
  expect(results[0].signatures.map(({ state }) => state)).toEqual(headersIn(printed.stdout).map(() => "verified"));
  expect(summaryOf(results[0]).filter((line) => line.includes("signature"))).toEqual([]);

  expect(await run("--write", "faulty.json")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("not signed"),
  });
  expect(readFileSync(join(cwd, "faulty.json"), "utf8")).toBe(pretty(FAULTY_CARD));
  expect((await run("--jku", "http://example.com/keys", "card.json")).code).toBe(2);
});
