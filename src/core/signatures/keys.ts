import { importJWK, importSPKI, importX509, type JWK } from "jose";
import { isObject, type JsonObject } from "../json/value.ts";
import { parseWithinLimits } from "../json/parse.ts";

/** A JWK with only its public members, or a PEM block. */
export type PublicKey = JWK | string;

/** Its message is written for the user. */
export class KeyError extends Error {}

const PUBLIC_MEMBERS = ["kty", "kid", "alg", "use", "crv", "x", "y", "n", "e"];
const MOST_KEYS = 100;

/** Reads a JWK, a JWK set, or PEM public keys and certificates. */
export function parseKeys(text: string): PublicKey[] {
  const value = parseWithinLimits(text);
  if (isObject(value)) {
    const listed = (Array.isArray(value.keys) ? value.keys : [value]).filter(isObject);
    const keys = listed.filter(({ kty }) => kty === "EC" || kty === "RSA" || kty === "OKP");
    if (keys.length > 0) return keys.slice(0, MOST_KEYS).map(publicPartOf);
    const isShared = listed.some(({ kty }) => kty === "oct");
    throw new KeyError(
      isShared ? "It is a shared secret, which proves nothing. Give a public key." : "It holds no EC, RSA or OKP key.",
    );
  }
  const blocks = text.match(/-----BEGIN (PUBLIC KEY|CERTIFICATE)-----[\w\s+/=]+-----END \1-----/g);
  if (blocks) return blocks.slice(0, MOST_KEYS);
  if (text.includes("PRIVATE KEY"))
    throw new KeyError("It is a private key. Give the public one: openssl pkey -pubout.");
  if (text.includes("RSA PUBLIC KEY"))
    throw new KeyError("It is in PKCS #1 form. Convert it: openssl rsa -RSAPublicKey_in -pubout.");
  throw new KeyError("It is not a JWK, a JWK set, or a PEM public key or certificate.");
}

function publicPartOf(jwk: JsonObject): JWK {
  return Object.fromEntries(
    PUBLIC_MEMBERS.flatMap((name) => (typeof jwk[name] === "string" ? [[name, jwk[name]]] : [])),
  ) as JWK;
}

export const idOf = (key: PublicKey): string | undefined => (typeof key === "string" ? undefined : key.kid);

/** Undefined when the key is not one for this algorithm. */
export async function importFor(key: PublicKey, alg: string): Promise<CryptoKey | undefined> {
  if (typeof key === "string")
    return (key.startsWith("-----BEGIN CERT") ? importX509 : importSPKI)(key, alg).catch(() => undefined);
  const family = (name: string): string => name.replace("Ed25519", "EdDSA");
  if ((key.use ?? "sig") !== "sig" || family(key.alg ?? alg) !== family(alg)) return undefined;
  return importJWK({ ...key, alg }, alg).catch(() => undefined) as Promise<CryptoKey | undefined>;
}
