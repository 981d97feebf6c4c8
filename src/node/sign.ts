import { FlattenedSign, type JWK } from "jose";
import { analyze, check } from "../core/analyze.ts";
import { type Card, cardIn } from "../core/card/card.ts";
import { inWords } from "../core/common/advice.ts";
import { MAX_CARD_SIZE } from "../core/common/limits.ts";
import { plural, quote } from "../core/common/words.ts";
import { remove, set } from "../core/fixes/fix.ts";
import { type CardInput, textOfCard } from "../core/json/card-input.ts";
import { applyChanges } from "../core/json/changes.ts";
import type { Place } from "../core/json/place.ts";
import type { JsonObject } from "../core/json/value.ts";
import type { Report } from "../core/report/report.ts";
import { readInput } from "../core/rules/run.ts";
import type { Policy } from "../core/settings/settings.ts";
import { repeatedKeyIn } from "../core/signatures/coverage.ts";
import { caveatsOf, describeAcceptance } from "../core/signatures/describe.ts";
import { digestOf, type Payload, payloadsOf } from "../core/signatures/forms.ts";
import { protectedHeaderOf, signaturesOf } from "../core/signatures/header.ts";
import { isSafeKeyAddress } from "../core/signatures/key-host.ts";
import { servingAdvice } from "../core/signatures/serving.ts";
import { formsNeededBy } from "../core/signatures/verifiers.ts";
import { verifySignatures } from "../core/signatures/verify.ts";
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
  /** What was signed and replaced, which SDKs accept it, and how a server could break the signatures. */
  notes: string[];
  /** The check of the new text, with the public key. */
  result: Report;
  /** The public key set to publish. */
  keySet: { keys: JWK[] };
}

/** Thrown because an invalid card is not signed. `result` lists its errors. */
export class InvalidCardError extends InputError {
  constructor(readonly result: Report) {
    super(`The card is invalid, so it is not signed. ${result.findings[0]?.message ?? ""}`);
  }
}

/** Signs a card in each form that its clients check. Only the key's own signatures change in the text. */
export async function sign(given: CardInput, { key, kid, jku, ...policy }: SignOptions): Promise<SignResult> {
  const text = textOfCard(given);
  if (!key) throw new TypeError("Pass the private key as `key`.");
  if (jku !== undefined && !isSafeKeyAddress(jku))
    throw new InputError("The jku must be an https address, or the key could be swapped on the way.");
  const signer = await readSigningKey(key, kid);
  const { publicKey } = signer;
  const { card, mask } = readInput(text);
  if (!card) throw new InvalidCardError(check(text, policy));

  // Remove this key's earlier signatures before the check, so that a faulty one does not make the card invalid.
  const earlier = await signaturesBy(signer, card);
  const unsigned = applyChanges(text, earlier.map(remove));
  const report = check(unsigned, policy);
  if (!report.valid) throw new InvalidCardError(check(text, policy));

  const cardDigest = await digestOf(card.root);
  if (!cardDigest) throw unsignable("half a surrogate pair or a number too large to hold, which RFC 8785 cannot write");
  const repeated = repeatedKeyIn(card);
  if (repeated) throw unsignable(`${mask().all(repeated.label)} written twice`);

  const header = { alg: publicKey.alg, kid: publicKey.kid, typ: "JOSE", ...(jku && { jku }), cardDigest };
  const payloads = payloadsToSign(card);
  const added = await Promise.all(payloads.map((payload) => signatureOver(payload, header, signer)));
  const signed = withSignatures(unsigned, added);
  const signedCard = cardIn(signed);
  if (!signedCard) throw new InputError(`With its signatures the card would pass the limit of ${MAX_CARD_SIZE}.`);

  const verdicts = await verifySignatures(signedCard, { given: [publicKey] });
  const own = verdicts.slice(-added.length);
  const notes = [
    ...(earlier.length > 0 ? [`Replaced ${plural(earlier.length, "earlier signature")} of this key.`] : []),
    `Added ${plural(added.length, `${header.alg} signature`)} as ${quote(header.kid)}. ${describeAcceptance(own)}`,
    ...caveatsOf(own),
    ...servingAdvice(card).flatMap((advice) => inWords(advice) ?? []),
  ];
  return {
    text: signed,
    notes: mask().all(notes),
    result: analyze(signed, { verification: { verdicts, requiresProof: true } }, policy),
    keySet: { keys: [publicKey] },
  };
}

/** The signatures that name this key's id, valid or not, and those that the key verifies under another id. */
async function signaturesBy({ publicKey: { kid, ...keyWithoutId } }: SigningKey, card: Card): Promise<Place[]> {
  const verdicts = await verifySignatures(card, { given: [{ ...keyWithoutId, alg: undefined }] });
  return signaturesOf(card).filter(
    (signature, index) => protectedHeaderOf(signature)?.kid === kid || verdicts[index]!.state === "verified",
  );
}

const unsignable = (cause: string): InputError => new InputError(`The card has ${cause}, so it is not signed.`);

/** Forms that come out as the same text share a signature. */
function payloadsToSign(card: Card): Payload[] {
  const all = payloadsOf(card);
  const needed = formsNeededBy(card).flatMap((form) => all.find(({ forms }) => forms.includes(form)) ?? []);
  return needed.length > 0 ? [...new Set(needed)] : all.slice(0, 1);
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
