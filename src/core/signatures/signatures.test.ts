import { olderCard } from "../../../test/support/arbitraries.ts";
import { CARD, pretty } from "../../../test/support/cards.ts";
import { newSigner } from "../../../test/support/signing.ts";
import { cardIn } from "../card/card.ts";
import { Place, walk } from "../json/place.ts";
import { isAtOrUnder } from "../json/value.ts";
import { upgrade } from "../repair/upgrade.ts";
import { payloadsOf } from "./forms.ts";
import { parseKeys } from "./keys.ts";
import { pythonJson } from "./python-json.ts";
import { verifySignatures } from "./verify.ts";
import fc from "fast-check";
import { exportJWK, exportPKCS8 } from "jose";
import { expect, test } from "vitest";

const verify = (card, key) =>
  verifySignatures(cardIn(pretty(card)), { given: parseKeys(typeof key === "string" ? key : pretty(key)) });
const statesOf = async (card, key) => (await verify(card, key)).map(({ state }) => state);

test("the worked example of §8.4.1 comes out byte for byte", () => {
  const card = {
    name: "Example Agent",
    description: "",
    capabilities: { streaming: false, pushNotifications: false, extensions: [] },
    skills: [],
  };
  const [first] = payloadsOf({ root: Place.root(card), json: pretty(card) });
  expect(first.text).toBe(
    '{"capabilities":{"pushNotifications":false,"streaming":false},"description":"","name":"Example Agent","skills":[]}',
  );
});

test("Python's text, numbers and key order are reproduced", () => {
  expect(pythonJson({ "😀": "é\u007f", "～": [5, 1e-7, 0.00001, 0.0001, 1e16, -1.5] }, () => true)).toBe(
    '{"\\uff5e":[5.0,1e-07,1e-05,0.0001,1e+16,-1.5],"\\ud83d\\ude00":"\\u00e9\\u007f"}',
  );
  expect(pythonJson([5, 1e16, 1e-7], () => false)).toBe("[5,10000000000000000,1e-07]");
});

const generatedCard = fc
  .tuple(
    olderCard,
    fc.dictionary(
      fc.string({ unit: "grapheme" }).filter((key) => key !== "__proto__"),
      fc.jsonValue({ maxDepth: 2 }),
      { maxKeys: 3 },
    ),
    fc.boolean(),
  )
  .map(([older, params, required]) => {
    const card = JSON.parse(upgrade(pretty(older)).text);
    card.capabilities.extensions = [{ uri: "urn:units", description: "", required, params }];
    return JSON.parse(JSON.stringify(required ? { ...card, iconUrl: "", vendor: "x" } : card));
  });

test("every card that the SDK signs verifies, and changing a value fails exactly when it is covered", async () => {
  const { sign, jwk } = await newSigner();
  await fc.assert(
    fc.asyncProperty(generatedCard, fc.array(fc.nat(), { minLength: 3, maxLength: 3 }), async (card, picks) => {
      const signed = await sign(card);
      const [{ state, uncovered }] = await verify(signed, jwk);
      expect(state).toBe("verified");
      const places = [];
      walk(Place.root(card), (place) => places.push(place));
      const covered = places.filter(
        ({ value, pointer }) => typeof value !== "object" && !uncovered.some((part) => isAtOrUnder(pointer, part)),
      );
      for (const pick of picks) {
        const { parent, key, value } = covered[pick % covered.length];
        const tampered = structuredClone(signed);
        Place.root(tampered).atPath(parent.path).value[key] =
          typeof value === "string" ? `${value}x` : typeof value === "number" ? Number(!value) : !value;
        expect(await statesOf(tampered, jwk)).toEqual(["failed"]);
      }
      if (card.vendor) expect(await statesOf({ ...signed, vendor: "y" }, jwk)).toEqual(["verified"]);
    }),
  );
});

test.each(["ES256", "ES384", "ES512", "RS256", "RS512", "PS256", "PS384", "EdDSA"])(
  "%s verifies with a JWK, a set, a PEM or a private JWK",
  async (alg) => {
    const { sign, jwk, pem, privateKey } = await newSigner(alg);
    const signed = await sign(CARD);
    for (const key of [
      jwk,
      { keys: [{ ...jwk, kid: "other" }, jwk] },
      pem.replaceAll("\n", "\r\n"),
      await exportJWK(privateKey),
    ]) {
      expect(await statesOf(signed, key)).toEqual(["verified"]);
    }
  },
);

test.each(["none", "HS256"])("%s is never verified", async (alg) => {
  const { jwk } = await newSigner();
  const signatures = [{ protected: Buffer.from(pretty({ alg, kid: "k1" })).toString("base64url"), signature: "" }];
  expect(await verify({ ...CARD, signatures }, jwk)).toMatchObject([
    { state: "unchecked", reason: expect.stringContaining("refused") },
  ]);
});

test("one signer's key says nothing about another's signature", async () => {
  const [first, second] = [await newSigner(), await newSigner("ES256", { kid: "k2" })];
  const signed = await second.sign(await first.sign(CARD));
  expect(await statesOf(signed, second.jwk)).toEqual(["unchecked", "verified"]);
  expect(await statesOf(signed, first.pem)).toEqual(["verified", "unchecked"]);
});

test("the schemes of a card in the SDK's in-memory form, and a url added later, are not covered", async () => {
  const { sign, jwk } = await newSigner();
  const securitySchemes = { main: { scheme: { $case: "httpAuthSecurityScheme", value: { scheme: "Bearer" } } } };
  const signed = await sign({ ...CARD, capabilities: { streaming: true }, securitySchemes });
  expect((await verify({ ...signed, url: "https://example.com" }, jwk))[0].uncovered).toEqual([
    "/securitySchemes/main",
    "/url",
  ]);
});

test("what is not a public key is refused by name", async () => {
  const pem = await exportPKCS8((await newSigner()).privateKey);
  expect(() => parseKeys(pem)).toThrow(/private key/);
  expect(() => parseKeys('{"kty": "oct", "k": "AA"}')).toThrow(/shared secret/);
  expect(() => parseKeys("hello")).toThrow(/not a JWK/);
});
