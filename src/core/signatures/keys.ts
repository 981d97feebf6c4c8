import { importJWK, importSPKI, importX509, type JWK } from "jose";
import { quote } from "../common/words.ts";
import { parseWithinLimits } from "../json/parse.ts";
import { Place } from "../json/place.ts";
import { isObject, type JsonObject } from "../json/value.ts";
import { SHORTEST_RSA_BITS } from "./algorithms.ts";
import { withdrawalsIn } from "./withdrawal.ts";

/** A JWK with only its public members, or a PEM block. `withdrawal` says why the key has expired or is revoked. */
export type PublicKey = (JWK & { withdrawal?: string }) | string;

/** Its message is written for the user. */
export class KeyError extends Error {}

const PUBLIC_MEMBERS = ["kty", "kid", "alg", "use", "crv", "x", "y", "n", "e"];
const PUBLIC_LISTS = ["key_ops", "x5c"];
const MOST_KEYS = 100;

/** Reads a JWK, a JWK set, or PEM public keys and certificates. */
export function parseKeys(text: string): PublicKey[] {
  const value = parseWithinLimits(text);
  if (isObject(value)) {
    const listed = (Array.isArray(value.keys) ? value.keys : [value]).filter(isObject);
    const keys = listed.filter(({ kty }) => kty === "EC" || kty === "RSA" || kty === "OKP").slice(0, MOST_KEYS);
    const withdrawals = withdrawalsIn(value, keys);
    if (keys.length > 0) return keys.map((jwk, index) => ({ ...publicPartOf(jwk), withdrawal: withdrawals[index] }));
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
  const texts = PUBLIC_MEMBERS.filter((name) => typeof jwk[name] === "string").map((name) => [name, jwk[name]]);
  const lists = PUBLIC_LISTS.map((name) => Place.root(jwk).at(name)).filter(({ isSet }) => isSet);
  const part = Object.fromEntries([...texts, ...lists.map((list) => [list.name, list.texts])]) as JWK;
  // A private key that may `sign` has a public half that may `verify`.
  return "d" in jwk && part.key_ops?.includes("sign") ? { ...part, key_ops: ["verify"] } : part;
}

export const idOf = (key: PublicKey): string | undefined => (typeof key === "string" ? undefined : key.kid);

/** Why a JWK's `use` or `key_ops` rules an operation out. */
export function keyUsageError({ use = "sig", key_ops }: JWK, operation: "sign" | "verify"): string | undefined {
  if (use !== "sig") return `The key's \`use\` is ${quote(use)}, so it is not for signatures.`;
  if (key_ops && !key_ops.includes(operation)) return `The key's \`key_ops\` does not list "${operation}".`;
  return undefined;
}

/** The key, or a sentence on why it cannot verify a signature of this algorithm. */
export async function importVerificationKey(key: PublicKey, alg: string): Promise<CryptoKey | string> {
  const prohibition = typeof key === "string" ? undefined : (key.withdrawal ?? keyUsageError(key, "verify"));
  if (prohibition) return prohibition;
  const imported = await importKey(key, alg).catch(() => undefined);
  if (!imported) return `The key is not a usable ${alg} key.`;
  const { modulusLength = Infinity } = imported.algorithm as Partial<RsaKeyAlgorithm>;
  if (modulusLength < SHORTEST_RSA_BITS) return describeShortKey(modulusLength);
  const certificate = certificateOf(key);
  return (
    (certificate && (await import("./certificate.ts")).certificateValidityError(certificate, new Date())) ?? imported
  );
}

export const describeShortKey = (bits: number): string =>
  `The RSA key has ${bits} bits, and JWS demands ${SHORTEST_RSA_BITS} or more (RFC 7518 §3.3).`;

const CERTIFICATE_START = "-----BEGIN CERTIFICATE-----";

async function importKey(key: PublicKey, alg: string): Promise<CryptoKey | undefined> {
  if (typeof key === "string") return (key.startsWith(CERTIFICATE_START) ? importX509 : importSPKI)(key, alg);
  const family = (name: string): string => name.replace("Ed25519", "EdDSA");
  if (family(key.alg ?? alg) !== family(alg)) return undefined;
  return (await importJWK({ ...key, alg, key_ops: ["verify"] }, alg)) as CryptoKey;
}

/** The key's certificate in base64, if it has one. */
function certificateOf(key: PublicKey): string | undefined {
  if (typeof key !== "string") return key.x5c?.[0] || undefined;
  return key.startsWith(CERTIFICATE_START) ? key.replace(/-----[A-Z ]+-----/g, "") : undefined;
}
