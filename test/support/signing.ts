import { generateAgentCardSignature } from "@a2a-js/sdk";
import { exportJWK, exportSPKI, generateKeyPair } from "jose";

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
