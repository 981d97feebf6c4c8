import { generateAgentCardSignature } from "@a2a-js/sdk";
import { exportJWK, exportSPKI, generateKeyPair } from "jose";
import { analyze } from "../../src/core/analyze.ts";
import { cardIn } from "../../src/core/card/card.ts";
import { BEARER } from "../../src/core/rules/samples.ts";
import { parseKeys } from "../../src/core/signatures/keys.ts";
import { verificationOf } from "../../src/core/signatures/verify.ts";
import { CARD } from "./cards.ts";

/** The SDKs leave its requirement out of what they sign, and the spec does not. */
export const SCOPELESS = {
  ...CARD,
  capabilities: { streaming: false },
  securitySchemes: { main: BEARER },
  securityRequirements: [{ schemes: { main: {} } }],
};

/** RFC 8785, for values whose keys are not numbers. */
export const sortedJson = (root) =>
  JSON.stringify(root, (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** A fresh key pair that signs cards with the official SDK. */
export async function newSigner(alg = "ES256", header = {}) {
  const { publicKey, privateKey } = await generateKeyPair(alg, { extractable: true });
  const protectedHeader = { alg, kid: "k1", typ: "JOSE", ...header };
  return {
    privateKey,
    jwk: { ...(await exportJWK(publicKey)), kid: protectedHeader.kid },
    pem: await exportSPKI(publicKey),
    sign: generateAgentCardSignature(privateKey, protectedHeader),
  };
}

/** The report on a text, as `check --key` gives it. */
export async function checkWithKey(text, key) {
  const card = cardIn(text);
  return analyze(text, { verification: card && (await verificationOf(card, { given: parseKeys(key) })) });
}
