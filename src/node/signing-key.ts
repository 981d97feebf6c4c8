// Reads a private key. No message here repeats any part of it.
import { createPrivateKey, createPublicKey, type JsonWebKey, type KeyObject } from "node:crypto";
import { calculateJwkThumbprint, exportJWK, type JWK } from "jose";
import { quote } from "../core/common/words.ts";
import { isObject, tryParse } from "../core/json/value.ts";
import { SHORTEST_RSA_BITS } from "../core/signatures/algorithms.ts";
import { describeShortKey, keyUsageError } from "../core/signatures/keys.ts";
import { InputError } from "../inspect/address.ts";
import { readText } from "./read.ts";

export interface SigningKey {
  privateKey: KeyObject;
  /** The entry for the public key set. */
  publicKey: JWK & { kid: string; alg: string };
}

/** By curve, or else by key type. The first is the usual one. */
const ALGORITHMS_FOR: Record<string, string[] | undefined> = {
  "P-256": ["ES256"],
  "P-384": ["ES384"],
  "P-521": ["ES512"],
  Ed25519: ["EdDSA", "Ed25519"],
  RSA: ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512"],
};

const unusable = (why: string): InputError => new InputError(`The key cannot sign. ${why}`);

/** `source` is a JWK, a JWK set or PEM, or the path of a file that holds one. */
export async function readSigningKey(source: string | object, kid?: string): Promise<SigningKey> {
  if (kid === "") throw new InputError("The key's id must not be empty.");
  const text = typeof source === "string" ? await keyTextOf(source) : JSON.stringify(source);
  const jwk = privateJwkIn(text, kid);
  const usageError = jwk && keyUsageError(jwk, "sign");
  if (usageError) throw unusable(usageError);

  const privateKey = toKeyObject(jwk ?? text);
  const bits = privateKey.asymmetricKeyDetails?.modulusLength ?? Infinity;
  if (bits < SHORTEST_RSA_BITS) throw unusable(describeShortKey(bits));
  const members = await exportJWK(createPublicKey(privateKey)).catch((): JWK => ({}));
  const fitting = ALGORITHMS_FOR[members.crv ?? members.kty ?? ""];
  if (!fitting) throw unusable("Use a P-256, P-384, P-521, Ed25519 or RSA key.");
  const alg = jwk?.alg ?? fitting[0]!;
  if (!fitting.includes(alg)) throw unusable(`Its \`alg\` does not fit it: write ${quote(fitting[0]!)}.`);
  const id = kid ?? (typeof jwk?.kid === "string" && jwk.kid !== "" ? jwk.kid : await calculateJwkThumbprint(members));
  return { privateKey, publicKey: { ...members, kid: id, alg, use: "sig" } };
}

async function keyTextOf(source: string): Promise<string> {
  if (/^\s*\{|-----BEGIN /.test(source)) return source;
  const text = await readText(source);
  return typeof text === "string" ? text : "";
}

function privateJwkIn(text: string, kid: string | undefined): JWK | undefined {
  const value = tryParse(text.trim());
  if (!isObject(value)) return undefined;
  const listed = (Array.isArray(value.keys) ? value.keys : [value]).filter(isObject);
  const keys = listed.filter(({ d }) => d !== undefined);
  const key = keys.length > 1 ? keys.find((each) => kid !== undefined && each.kid === kid) : keys[0];
  if (key) return key;
  if (keys.length > 1) throw unusable("The set holds several private keys. Choose one with --kid.");
  if (listed.some(({ kty }) => kty === "oct")) throw unusable("It is a shared secret, which proves nothing.");
  throw unusable(listed.some(({ kty }) => kty) ? IS_PUBLIC : IS_NO_KEY);
}

const IS_PUBLIC = "It is a public key. Give the private one.";
const IS_NO_KEY = "It is not a private key as a JWK or PEM.";

function toKeyObject(key: JWK | string): KeyObject {
  if (typeof key === "string" && key.includes("ENCRYPTED"))
    throw unusable("It has a passphrase. Pipe it in without one: openssl pkey -in KEY | cardlens sign --key - FILE");
  try {
    return createPrivateKey(typeof key === "string" ? key : { key: key as JsonWebKey, format: "jwk" });
  } catch {
    throw unusable(typeof key === "string" && /PUBLIC KEY|CERTIFICATE/.test(key) ? IS_PUBLIC : IS_NO_KEY);
  }
}
