// Why a signature is refused, and by whom.
import { generateKeyPairSync, sign } from "node:crypto";
import { join } from "node:path";
import { AgentCard, verifyAgentCardSignature } from "@a2a-js/sdk";
import { DefaultAgentCardResolver } from "@a2a-js/sdk/client";
import { expect, test, vi } from "vitest";
import { check } from "../src/core/index.ts";
import { BEARER, requiring } from "../src/core/rules/samples.ts";
import { inspect } from "../src/node/index.ts";
import { CARD, CARD_0_3, pretty, serious, summaryOf } from "./support/cards.ts";
import { certificateFor } from "./support/certificate.ts";
import { cardlens, folderWith } from "./support/command.ts";
import { json, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";
import { newSigner, SCOPELESS, sortedJson } from "./support/signing.ts";

vi.spyOn(console, "debug").mockImplementation(() => {});

const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
const JWK = { ...publicKey.export({ format: "jwk" }), kid: "k1" };
/** Every form of it is the same text. */
const PLAIN = { ...CARD, capabilities: { streaming: true } };
const SIGN_IN = requiring(BEARER, ["read"]);
const base64 = (text) => Buffer.from(text).toString("base64url");

function signedBySpec(card, { header, unprotected, key = privateKey, dsaEncoding = "ieee-p1363" } = {}) {
  const encoded = base64(JSON.stringify({ alg: "ES256", typ: "JOSE", kid: "k1", ...header }));
  const digest = header?.alg === "EdDSA" ? null : "sha256";
  const payload = header?.b64 === false ? sortedJson(card) : base64(sortedJson(card));
  const bytes = sign(digest, Buffer.from(`${encoded}.${payload}`), { key, dsaEncoding });
  return { ...card, signatures: [{ protected: encoded, signature: base64(bytes), header: unprotected }] };
}

const fileWith = (text) => join(folderWith({ "file.json": text }), "file.json");
const checked = (card, key = pretty(JWK)) => inspect(fileWith(pretty(card)), { key: fileWith(key) });
const isAcceptedBySdk = (card) =>
  verifyAgentCardSignature(async () => publicKey)(card).then(
    () => true,
    () => false,
  );

const shortRsa = generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey;

test.each([
  [/DER/, { dsaEncoding: "der" }],
  [/"tide".*`crit`/, { header: { crit: ["tide"], tide: 1 } }],
  [/b64: false/, { header: { b64: false, crit: ["b64"] } }],
  [/1024 bits/, { header: { alg: "RS256" }, key: shortRsa }],
  [/"es256".*"ES256"/, { header: { alg: "es256" } }],
  [/`kid`.*both.*7\.2\.1/, { unprotected: { kid: "k1" } }],
])("%s is named once, with a key or without, and the JS SDK refuses it too", async (cause, how) => {
  const card = signedBySpec(PLAIN, how);
  expect(serious(check(pretty(card)))).toMatchObject([
    { rule: "signature-header", severity: "error", message: expect.stringMatching(cause) },
  ]);
  const result = await checked(card);
  expect(result.signatures).toMatchObject([{ state: "failed", reason: expect.stringMatching(cause) }]);
  expect(pretty(result)).not.toContain("changed after signing");
  expect(await isAcceptedBySdk(card)).toBe(false);
});

test.each([
  [/`use`/, { use: "enc" }],
  [/`key_ops`/, { key_ops: ["encrypt"] }],
])("a key whose %s forbids verifying proves nothing", async (cause, members) => {
  const result = await checked(signedBySpec(PLAIN), pretty({ ...JWK, ...members }));
  expect(result).toMatchObject({ valid: false, signatures: [{ reason: expect.stringMatching(cause) }] });
});

test("a certificate proves only while it is in force", async () => {
  const checkedWith = ({ cert, key }) => checked(signedBySpec(PLAIN, { header: { alg: "EdDSA" }, key }), cert);
  expect((await checkedWith(certificateFor("tides"))).signatures).toMatchObject([{ state: "verified" }]);
  expect(await checkedWith(certificateFor("tides", undefined, "210101"))).toMatchObject({
    valid: false,
    signatures: [{ reason: expect.stringContaining("expired on 2021-01-01") }],
  });
});

test.each([
  ["a card whose forms agree", signedBySpec(PLAIN), true],
  ["text that is not ASCII", signedBySpec({ ...PLAIN, name: "Marées" }), true],
  ["the spec's form alone", signedBySpec(SCOPELESS), false],
  ["a header without typ", signedBySpec(PLAIN, { header: { typ: undefined } }), false],
])("with %s, what is said of the JS SDK is what it does", async (_name, card, accepts) => {
  const [{ state, verifiers }] = (await checked(card)).signatures;
  expect([state, verifiers.find(({ client }) => client === "js-1").accepts]).toEqual(["verified", accepts]);
  expect(await isAcceptedBySdk(card)).toBe(accepts);
});

test("the spec's form alone gets a warning that names the SDKs that refuse it", async () => {
  expect(serious(await checked(signedBySpec(SCOPELESS)))).toMatchObject([
    {
      rule: "signature-form",
      pointer: "/signatures/0",
      message: expect.stringContaining("JS 1.x or Python 1.x refuse"),
    },
  ]);
});

test("the JS SDK refuses its own resolver's reading of a card with schemes, as the note says", async () => {
  const card = signedBySpec({ ...PLAIN, ...requiring(BEARER, ["read"]) });
  const agent = await running(startMock({ "*": json(card) }));
  expect(await isAcceptedBySdk(card)).toBe(true);
  expect(await isAcceptedBySdk(await new DefaultAgentCardResolver().resolve(agent.url))).toBe(false);
  expect((await checked(card)).signatures[0].verifiers[0]).toMatchObject({
    accepts: true,
    note: expect.stringContaining("resolver"),
  });
});

test("coverage is reported once for the card, however many signatures it has", async () => {
  const { sign: signBySdk, jwk } = await newSigner();
  const result = await checked(await signBySdk(await signBySdk(SCOPELESS)), pretty(jwk));
  expect(result.signatures).toHaveLength(2);
  expect(summaryOf(result)).toEqual(["error signature-required /signatures/0"]);
});

test("a signature over the card as it is written verifies, and only Go accepts it", async () => {
  const { valid, signatures } = await checked(signedBySpec({ ...PLAIN, ...requiring(BEARER) }));
  expect([valid, signatures[0].form]).toEqual([true, "as-written"]);
  expect(signatures[0].verifiers.filter(({ accepts }) => accepts)).toMatchObject([{ client: "go" }]);
});

test("the cause is named when the JS SDK has signed its typed card, and so left the schemes out", async () => {
  const { sign: signBySdk, jwk } = await newSigner();
  const card = { ...PLAIN, ...requiring(BEARER, ["read"]) };
  const { signatures } = await signBySdk(AgentCard.fromJSON(card));
  expect(serious(await checked({ ...card, signatures }, pretty(jwk)))).toMatchObject([
    { rule: "signature-failed", severity: "error", message: expect.stringMatching(/`securitySchemes`.*JS SDK/) },
  ]);
});

test.each([
  ["a url", { url: "https://other.example.net" }],
  ["a version for that url", { protocolVersion: "0.3.0" }],
  ["interfaces in another letter case", { SUPPORTEDINTERFACES: [] }],
  ["interfaces with a long s, as Go reads them", { ſupportedInterfaces: [] }],
  ["0.3's requirements", { security: [{}] }],
  ["a requirement that lets anyone in", { securityRequirements: [SIGN_IN.securityRequirements[0], {}] }],
  [
    "requirements that Go no longer finds",
    { securityRequirements: undefined, security_requirements: SIGN_IN.securityRequirements },
  ],
  ["a skill's requirement", { skills: [{ ...PLAIN.skills[0], security: [{ main: [] }] }] }],
  ["a second list of skills", { Skills: [{ securityRequirements: [] }] }],
  ["a tenant", { supportedInterfaces: [{ ...PLAIN.supportedInterfaces[0], Tenant: "south" }] }],
])("a card that an SDK signed fails the key with %s, though the SDK accepts it", async (_name, change) => {
  const card = JSON.parse(pretty({ ...signedBySpec({ ...PLAIN, ...SIGN_IN }), ...change }));
  expect(summaryOf(await checked(card))).toContain("error signature-required /signatures/0");
  expect(await isAcceptedBySdk(card)).toBe(true);
});

test("a field that no client reads may be left uncovered", async () => {
  const supportedInterfaces = [{ ...PLAIN.supportedInterfaces[0], region: "north" }];
  const result = await checked({ ...signedBySpec(PLAIN), supportedInterfaces, securityContact: "harbour master" });
  expect(result.valid).toBe(true);
  expect(result.findings).toContainEqual(expect.objectContaining({ rule: "signature-coverage", severity: "hint" }));
});

test("the key must also prove the card that clients get when they send no version", async () => {
  const card = signedBySpec(PLAIN);
  const other = { ...card, url: "https://other.example.net", protocolVersion: "0.3.0" };
  const agent = await running(
    startMock({ "*": (request, ...rest) => json(request.headers["a2a-version"] ? card : other)(request, ...rest) }),
  );
  const { findings } = await inspect(agent.url, { key: fileWith(pretty(JWK)) });
  expect(findings.filter(({ rule }) => rule === "signature-required")).toMatchObject([
    { severity: "error", message: expect.stringMatching(/another card.*`url`/) },
  ]);
});

test("a hybrid whose url is not covered is verified only in part", async () => {
  const { sign: signBySdk, jwk } = await newSigner();
  const input = pretty({ ...CARD_0_3, ...(await signBySdk(PLAIN)) });
  const { stdout } = await cardlens(["check", "--key", fileWith(pretty(jwk)), "-"], { input });
  expect(stdout).toMatch(/error .*no signature covers .*`url`/);
  expect(stdout).toMatch(/^ +in part .* but not over .*\/url/m);
});
