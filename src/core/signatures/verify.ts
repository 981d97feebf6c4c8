import { base64url, flattenedVerify } from "jose";
import type { Card } from "../card/card.ts";
import { protectedHeaderOf, signaturesOf } from "../card/signature-header.ts";
import type { Place } from "../json/place.ts";
import type { SignatureResult } from "../report.ts";
import { plural, quote } from "../words.ts";
import { ALGORITHMS, ECDSA_BYTES, isRegistered } from "./algorithms.ts";
import { defectOf } from "./defects.ts";
import { type Payload, payloadsOf } from "./forms.ts";
import { idOf, importFor, type PublicKey } from "./keys.ts";
import { verifiersOf } from "./verifiers.ts";

/** What a `jku` address gave. */
export interface KeySet {
  jku: string;
  /** The address that answered, after any redirects. */
  url: string;
  keys: PublicKey[];
  failure?: string;
}

export interface KeySources {
  /** The user's own keys. With these no key set counts: the card's author chose its address. */
  given?: PublicKey[];
  keySets?: KeySet[];
}

export interface Verdict extends SignatureResult {
  /** The signed text, when the signature verifies. */
  payload?: string;
}

/** Each costs up to six verifications of the whole card for each key. */
const MOST_SIGNATURES = 16;

const unchecked = (reason: string, key?: string): Verdict => ({ state: "unchecked", reason, key });

export async function verifySignatures(card: Card, sources: KeySources): Promise<Verdict[]> {
  const signatures = signaturesOf(card);
  const payloads = signatures.length > 0 ? payloadsOf(card) : [];
  const verdicts = await Promise.all(
    signatures.slice(0, MOST_SIGNATURES).map((signature) => verifyOne(card, signature, payloads, sources)),
  );
  const idAt = (index: number): unknown => protectedHeaderOf(signatures[index]!)?.kid;
  const provenIds = verdicts.flatMap(({ state }, index) => (state === "verified" ? [idAt(index)] : []));

  return signatures.map((_signature, index) => {
    const verdict = verdicts[index] ?? unchecked(`Only the first ${MOST_SIGNATURES} signatures are checked.`);
    // A key with no id that fits one signature is evidently not the key of another.
    const wasGuess = verdict.state === "failed" && sources.given?.every((key) => idOf(key) !== idAt(index));
    return wasGuess && provenIds.length > 0 && !provenIds.includes(idAt(index))
      ? unchecked("The given key belongs to another signature.")
      : verdict;
  });
}

async function verifyOne(
  card: Card,
  signature: Place,
  payloads: Payload[],
  { given, keySets }: KeySources,
): Promise<Verdict> {
  const header = protectedHeaderOf(signature);
  if (!header) return unchecked("Its header cannot be read.");
  const { alg, kid, jku } = header;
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
  const imported = await Promise.all(candidates.map((each) => importFor(each, alg)));
  const usable = imported.filter((each) => typeof each !== "string");
  if (usable.length === 0) return unchecked(imported[0] as string, key);

  const jws = { protected: signature.field("protected").text, signature: signature.field("signature").text ?? "" };
  for (const { forms, text, uncovered } of payloads) {
    const attempts = usable.map((publicKey) => flattenedVerify({ ...jws, payload: base64url.encode(text) }, publicKey));
    if (!(await Promise.any(attempts).catch(() => false))) continue;
    const verifiers = verifiersOf(card, header, forms);
    return { state: "verified", form: forms[0], uncovered, verifiers, key, payload: text };
  }
  return { state: "failed", key, reason: describeMismatch(alg, base64url.decode(jws.signature).length) };
}

function describeMismatch(alg: string, bytes: number): string {
  const wanted = ECDSA_BYTES.get(alg) ?? bytes;
  return bytes === wanted
    ? "It matches the card in no known form: the card was changed after signing, or another key signed it."
    : `It has ${plural(bytes, "byte")}, and an ${alg} signature has ${wanted}: it was cut short, or made with another algorithm.`;
}
