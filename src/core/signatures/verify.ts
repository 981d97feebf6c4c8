import { base64url, flattenedVerify } from "jose";
import { type Card, cardIn } from "../card/card.ts";
import { plural, quote } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { ALGORITHMS, ECDSA_BYTES, isRegistered } from "./algorithms.ts";
import { proofError } from "./coverage.ts";
import { defectOf } from "./defects.ts";
import { digestOf, type Payload, payloadsOf, textWithoutSchemes } from "./forms.ts";
import { protectedHeaderOf, signaturesOf } from "./header.ts";
import { idOf, importVerificationKey, type PublicKey } from "./keys.ts";
import type { SignatureResult, Verification } from "./result.ts";
import { verifiersOf } from "./verifiers.ts";

/** The keys fetched from a `jku` address, or why there are none. */
export interface KeySet {
  jku: string;
  /** The address that answered, after any redirects. */
  url: string;
  keys: PublicKey[];
  failure?: string;
}

export interface KeySources {
  /** The user's own keys. When present, key sets are ignored, because the card's author chose those. */
  given?: PublicKey[];
  keySets?: KeySet[];
}

export interface SignatureCheck extends SignatureResult {
  /** The signed text, when the signature verifies. */
  payload?: string;
}

/** Each signature costs up to nine verifications of the whole card for each key. */
const MOST_SIGNATURES = 16;

const unchecked = (reason: string, key?: string): SignatureCheck => ({ state: "unchecked", reason, key });

/** `unversionedText` is the card that the same server gives to clients that send no `A2A-Version`, if it differs. */
export async function verificationOf(
  card: Card,
  sources: KeySources,
  unversionedText?: string,
): Promise<Verification & { verdicts: SignatureCheck[] }> {
  const requiresProof = sources.given !== undefined;
  const other = unversionedText === undefined ? undefined : cardIn(unversionedText);
  const ofOther = other ? await verifySignatures(other, sources) : [];
  // Without a key of the user's, a card may be unsigned, but what verifies must cover as much.
  const mustProve = requiresProof || ofOther.some(({ state }) => state === "verified");
  const unversionedProofError = other && mustProve ? proofError(other, ofOther) : undefined;
  return { verdicts: await verifySignatures(card, sources), requiresProof, unversionedProofError };
}

/** What is worked out once for all of a card's signatures. */
interface SignedCard {
  card: Card;
  payloads: Payload[];
  digest: string | undefined;
  withoutSchemes: string | undefined;
}

export async function verifySignatures(card: Card, sources: KeySources): Promise<SignatureCheck[]> {
  const { root } = card;
  const signatures = signaturesOf(card);
  if (signatures.length === 0) return [];
  const digest = await digestOf(root);
  const subject = { card, payloads: payloadsOf(card), digest, withoutSchemes: textWithoutSchemes(root) };
  const verdicts = await Promise.all(
    signatures.slice(0, MOST_SIGNATURES).map((signature) => verifyOne(subject, signature, sources)),
  );
  const verifiedHeaders = signatures
    .filter((_each, index) => verdicts[index]?.state === "verified")
    .map(protectedHeaderOf);

  return signatures.map((signature, index) => {
    const verdict = verdicts[index] ?? unchecked(`Only the first ${MOST_SIGNATURES} signatures are checked.`);
    if (verdict.state !== "failed" || verifiedHeaders.length === 0) return verdict;
    const header = protectedHeaderOf(signature)!;
    const sameKid = verifiedHeaders.filter((each) => each!.kid === header.kid);
    // A given key without a `kid` verified another signature, so this signature has a different key.
    if (sameKid.length === 0 && sources.given?.every((key) => idOf(key) !== header.kid))
      return unchecked("The given key belongs to another signature.");
    // A server that adds or drops default values breaks the as-written form. The digest shows that nothing else
    // changed.
    const isSameCard = digest && header.cardDigest === digest && sameKid.some((each) => each!.cardDigest === digest);
    return isSameCard && !defectOf(signature, header)
      ? unchecked("It does not fit the default values as they are now written. Another signature covers the card.")
      : verdict;
  });
}

async function verifyOne(
  { card, payloads, digest, withoutSchemes }: SignedCard,
  signature: Place,
  { given, keySets }: KeySources,
): Promise<SignatureCheck> {
  const header = protectedHeaderOf(signature);
  if (!header) return unchecked("Its header cannot be read.");
  const { alg, kid, jku, cardDigest } = header;
  if (typeof alg !== "string" || (isRegistered(alg) && !ALGORITHMS.includes(alg)))
    return unchecked("Its algorithm is refused: only ES, RS, PS and EdDSA keys prove who signed.");

  const keySet = given ? undefined : keySets?.find((candidate) => candidate.jku === jku);
  const keys = given ?? keySet?.keys;
  if (!keys) return unchecked("No key was given.");
  const key = keySet?.url ?? "given";
  if (keySet?.failure) return unchecked(keySet.failure, key);
  const named = keys.filter((each) => idOf(each) !== undefined && idOf(each) === kid);
  const candidates = named.length > 0 ? named : keys.filter((each) => idOf(each) === undefined || kid === undefined);
  if (candidates.length === 0)
    return unchecked(`No key has its id, ${quote(typeof kid === "string" ? kid : "")}.`, key);
  const defect = defectOf(signature, header);
  if (defect) return { state: "failed", key, reason: defect.message };
  const imported = await Promise.all(candidates.map((each) => importVerificationKey(each, alg)));
  const usable = imported.filter((each) => typeof each !== "string");
  if (usable.length === 0) return unchecked(imported[0] as string, key);

  const jws = { protected: signature.field("protected").text, signature: signature.field("signature").text ?? "" };
  async function verifiesOver(text: string): Promise<boolean> {
    const payload = base64url.encode(text);
    return Promise.any(usable.map((each) => flattenedVerify({ ...jws, payload }, each))).then(Boolean, () => false);
  }

  for (const { form, forms, text, uncovered } of payloads) {
    if (!(await verifiesOver(text))) continue;
    const verifiers = verifiersOf(card, header, forms);
    const hasDigest = cardDigest !== undefined;
    if (hasDigest && cardDigest !== digest) return { state: "failed", key, verifiers, reason: DIGEST_DIFFERS };
    return { state: "verified", form, uncovered: hasDigest ? [] : uncovered, verifiers, key, payload: text };
  }
  if (cardDigest === undefined && withoutSchemes && (await verifiesOver(withoutSchemes)))
    return { state: "failed", key, reason: SCHEMES_LEFT_OUT };
  return { state: "failed", key, reason: describeMismatch(alg, base64url.decode(jws.signature).length) };
}

const DIGEST_DIFFERS =
  "The card was changed after signing, in a part that the SDKs do not check: it differs from the `cardDigest` in the header.";
const SCHEMES_LEFT_OUT =
  "It matches the card only without `securitySchemes`. The JS SDK leaves them out when it signs its typed card, so give it the card's JSON. If that is not the cause, they were added after signing.";

function describeMismatch(alg: string, bytes: number): string {
  const wanted = ECDSA_BYTES.get(alg) ?? bytes;
  return bytes === wanted
    ? "It matches the card in no known form: the card was changed after signing, or another key signed it."
    : `It has ${plural(bytes, "byte")}, and an ${alg} signature has ${wanted}: it was cut short, or made with another algorithm.`;
}
