import { FlattenedSign, type JWK } from "jose";
import { analyze } from "../core/analyze.ts";
import { type Card, cardIn } from "../core/card/card.ts";
import { protectedHeaderOf, signaturesOf } from "../core/card/signature-header.ts";
import { assertText, check } from "../core/check.ts";
import { applyChanges } from "../core/json/changes.ts";
import type { Place } from "../core/json/place.ts";
import type { JsonObject } from "../core/json/value.ts";
import { MAX_CARD_SIZE } from "../core/limits.ts";
import { remove, set } from "../core/repair/fixes.ts";
import type { Report, SignatureForm } from "../core/report.ts";
import { Mask } from "../core/secrets/mask.ts";
import type { Policy } from "../core/settings.ts";
import { caveatsOf, describeAcceptance, steersCallers } from "../core/signatures/describe.ts";
import { type Payload, payloadsOf } from "../core/signatures/forms.ts";
import { isSafeKeyAddress } from "../core/signatures/key-host.ts";
import { hasLegacyHalf, verifiersOf } from "../core/signatures/verifiers.ts";
import { verifySignatures } from "../core/signatures/verify.ts";
import { plural, quote, series } from "../core/words.ts";
import { InputError } from "../inspect/address.ts";
import { readSigningKey, type SigningKey } from "./signing-key.ts";

export interface SignOptions extends Policy {
  /** A private JWK, JWK set or PEM, or the path of a file that holds one. */
  key: string | object;
  /** Without it, the JWK's own id counts, or else the key's thumbprint (RFC 7638). */
  kid?: string;
  /** The address at which the public key set will be served. */
  jku?: string;
}

export interface SignResult {
  text: string;
  /** What was signed and replaced, what is left uncovered, and which SDKs accept it. */
  notes: string[];
  /** The check of the new text, with the public key. */
  result: Report;
  /** The public key set to publish. */
  keySet: { keys: JWK[] };
}

/** A signature would vouch for the card's faults. `result` lists them. */
export class InvalidCardError extends InputError {
  constructor(readonly result: Report) {
    super(`The card is invalid, so it is not signed. ${result.findings[0]?.message ?? ""}`);
  }
}

/** Signs a card for both the spec's verifiers and the SDKs'. Only the key's own signatures change in the text. */
export async function sign(text: string, { key, kid, jku, ...policy }: SignOptions): Promise<SignResult> {
  assertText(text);
  if (!key) throw new TypeError("Pass the private key as `key`.");
  if (jku !== undefined && !isSafeKeyAddress(jku))
    throw new InputError("The jku must be an https address, or the key could be swapped on the way.");
  const signer = await readSigningKey(key, kid);
  const { publicKey } = signer;
  const card = cardIn(text);
  if (!card) throw new InvalidCardError(check(text, policy));

  // Earlier signatures go first, so that a faulty one of this key's does not make the card invalid.
  const earlier = await signaturesBy(signer, card);
  const unsigned = applyChanges(text, earlier.map(remove));
  const report = check(unsigned, policy);
  if (!report.valid) throw new InvalidCardError(check(text, policy));

  const header = { alg: publicKey.alg, kid: publicKey.kid, typ: "JOSE", ...(jku && { jku }) };
  const payloads = payloadsToSign(card);
  const added = await Promise.all(payloads.map((payload) => signatureOver(payload, header, signer)));
  const signed = withSignatures(unsigned, added);
  const signedCard = cardIn(signed);
  if (!signedCard) throw new InputError(`With its signatures the card would pass the limit of ${MAX_CARD_SIZE}.`);

  const verdicts = await verifySignatures(signedCard, { given: [publicKey] });
  const notes = [
    ...(earlier.length > 0 ? [`Replaced ${plural(earlier.length, "earlier signature")} of this key.`] : []),
    ...describeSigning(card, header, payloads),
  ];
  return {
    text: signed,
    notes: Mask.of(text).all(notes),
    result: analyze(signed, { verification: { verdicts, requiresProof: true } }, policy),
    keySet: { keys: [publicKey] },
  };
}

/** Those under its id, which may be void by now, and those that it verifies under another. */
async function signaturesBy({ publicKey: { kid, ...nameless } }: SigningKey, card: Card): Promise<Place[]> {
  const verdicts = await verifySignatures(card, { given: [{ ...nameless, alg: undefined }] });
  return signaturesOf(card).filter(
    (signature, index) => protectedHeaderOf(signature)?.kid === kid || verdicts[index]!.state === "verified",
  );
}

/** One for each distinct text, with the form that it is signed for first. Python 0.3 has a form of its own. */
function payloadsToSign(card: Card): Payload[] {
  const twice = card.shadowed.length > 0;
  const all = payloadsOf(card);
  const forms: SignatureForm[] = hasLegacyHalf(card) ? ["spec", "sdk", "python-0.3"] : ["spec", "sdk"];
  const payloads = forms.flatMap((form) => all.find((payload) => payload.forms.includes(form)) ?? []);
  if (twice || payloads.length < forms.length) {
    const cause = twice ? "a key that is written twice" : "half a surrogate pair or a number too large to hold";
    throw new InputError(`The card has ${cause}, which RFC 8785 cannot write, so it is not signed.`);
  }
  return [...new Set(payloads)].map((payload) => ({
    ...payload,
    forms: [forms[payloads.indexOf(payload)]!, ...payload.forms],
  }));
}

async function signatureOver({ text }: Payload, header: JsonObject, { privateKey }: SigningKey): Promise<JsonObject> {
  const jws = await new FlattenedSign(Buffer.from(text)).setProtectedHeader(header).sign(privateKey);
  return { protected: jws.protected!, signature: jws.signature };
}

function withSignatures(text: string, added: JsonObject[]): string {
  const list = cardIn(text)!.root.field("signatures");
  const kept = list.items().length;
  const changes =
    kept > 0 ? added.map((signature, index) => set(list.at(kept + index), signature)) : [set(list, added)];
  return applyChanges(text, changes);
}

function describeSigning(card: Card, header: { alg: string; kid: string }, payloads: Payload[]): string[] {
  const results = payloads.map(({ forms }) => ({ verifiers: verifiersOf(card, header, forms) }));
  const lines = payloads.map(({ forms: [form], uncovered }, index) => {
    const labels = series(uncovered.map((pointer) => card.root.atPointer(pointer).label));
    const risk = uncovered.some(steersCallers) ? ", so it does not vouch for where to call or how to sign in" : "";
    const gaps = labels && ` It leaves ${labels} uncovered${risk}.`;
    return `Signed the ${form} form with ${header.alg}, as ${quote(header.kid)}. ${describeAcceptance(results[index]!)}${gaps}`;
  });
  return [...lines, ...caveatsOf(results)];
}
