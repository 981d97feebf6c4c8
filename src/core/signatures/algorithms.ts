import { fold, isWithinEdits } from "../spec/spelling.ts";

/** The asymmetric algorithms that a browser can verify. A symmetric one would not prove who signed. */
export const ALGORITHMS = [
  ...["ES", "RS", "PS"].flatMap((family) => [256, 384, 512].map((bits) => `${family}${bits}`)),
  "EdDSA",
  "Ed25519",
];

/** The rest of IANA's list for JWS. */
const OTHER_REGISTERED = /^(none|HS(256|384|512)|ES256K|Ed448|ML-DSA-(44|65|87))$/;

export const isRegistered = (alg: string): boolean => ALGORITHMS.includes(alg) || OTHER_REGISTERED.test(alg);

export const isRsa = (alg: string): boolean => /^[RP]S\d/.test(alg);

/** RFC 7518 §3.3. */
export const SHORTEST_RSA_BITS = 2048;

/** RFC 7518 §3.4: the two numbers side by side, each as long as the curve's order. */
export const ECDSA_BYTES = new Map([
  ["ES256", 64],
  ["ES384", 96],
  ["ES512", 132],
]);

/** The likely intended algorithm, for a name that is not registered. */
export function algorithmMeantBy(name: string): string | undefined {
  const folded = fold(name);
  return (
    ALGORITHMS.find((alg) => fold(alg) === folded) ?? ALGORITHMS.find((alg) => isWithinEdits(fold(alg), folded, 1))
  );
}
