// Finds the faults that make a signature fail with every key. No key is needed to find them.
import { decode as fromBase64Url } from "jose/base64url";
import { code, quote } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { type JsonObject, preview } from "../json/value.ts";
import { algorithmMeantBy, ECDSA_BYTES, isRegistered, isRsa, SHORTEST_RSA_BITS } from "./algorithms.ts";
import { isBase64Url } from "./header.ts";

export interface Defect {
  at: Place;
  /** Whole sentences, which start with the place's label. */
  message: string;
}

export function defectOf(signature: Place, header: JsonObject): Defect | undefined {
  const bytes = signature.field("signature");
  const unprotected = signature.field("header");
  return (
    defect(signature.field("protected"), inProtectedHeader(header)) ??
    defect(unprotected, inUnprotectedHeader(unprotected, header)) ??
    defect(bytes, bytes.hasText() && typeof header.alg === "string" ? inBytes(bytes.value, header.alg) : undefined)
  );
}

const defect = (at: Place, what: string | undefined): Defect | undefined =>
  what === undefined ? undefined : { at, message: `${at.label} ${what}` };

function inProtectedHeader({ alg, crit, b64 }: JsonObject): string | undefined {
  if (typeof alg === "string" && !isRegistered(alg)) {
    const meant = algorithmMeantBy(alg);
    const advice = meant ? `Sign again with ${quote(meant)}.` : 'Sign again with one such as "ES256".';
    return `has the \`alg\` ${quote(alg)}, which is not the exact name of a JWS algorithm, so verifiers refuse it. ${advice}`;
  }
  if (b64 === false)
    return "has `b64: false`, but A2A verifiers always encode the card as base64url (§8.4.2). Sign again without it.";
  if (crit === undefined) return undefined;
  if (!Array.isArray(crit) || crit.length === 0)
    return "has a `crit` that is not a list of names, so verifiers refuse it. Sign again without it.";
  const unknown = crit.find((name) => name !== "b64" || b64 !== true);
  return unknown === undefined
    ? undefined
    : `lists ${preview(unknown)} in \`crit\`, and a verifier must refuse a critical extension that it does not know (RFC 7515 §4.1.11). Sign again without it.`;
}

function inUnprotectedHeader(unprotected: Place, header: JsonObject): string | undefined {
  const twice = unprotected.members().find(({ name }) => Object.hasOwn(header, name));
  if (twice)
    return `has ${code(twice.name)}, as the protected header does, and no name may stand in both (RFC 7515 §7.2.1). Remove it here.`;
  return unprotected.at("crit").exists
    ? "has `crit`, which may stand only in the protected header (RFC 7515 §4.1.11). Remove it."
    : undefined;
}

function inBytes(encoded: string, alg: string): string | undefined {
  if (!isBase64Url(encoded))
    return "is not base64url without padding, so no client can verify it. Sign the card again.";
  const bytes = fromBase64Url(encoded);
  const wanted = ECDSA_BYTES.get(alg);
  if (wanted && bytes.length !== wanted && isDerPair(bytes))
    return `is DER-encoded, as OpenSSL and most key services write it, but JWS wants the two numbers side by side in ${wanted} bytes (RFC 7518 §3.4). Convert it, or sign with a JOSE library.`;
  // An RSA signature is as long as its key. A signature of 64 bytes more likely comes from another algorithm.
  const bits = bytes.length * 8;
  return isRsa(alg) && bytes.length > 64 && bits < SHORTEST_RSA_BITS && bits % 256 === 0
    ? `was made with an RSA key of ${bits} bits, and JWS demands ${SHORTEST_RSA_BITS} or more (RFC 7518 §3.3). Sign with a longer key.`
    : undefined;
}

const DER = { sequence: 0x30, integer: 0x02, lengthInNextByte: 0x81 };

function isDerPair(bytes: Uint8Array): boolean {
  const first = bytes[1] === DER.lengthInNextByte ? 3 : 2;
  return bytes[0] === DER.sequence && bytes[first - 1] === bytes.length - first && bytes[first] === DER.integer;
}
