// Gives each signer's card to each verifier, as a file and as each server writes it again.
import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from "node:crypto";
import { analyze } from "../src/core/analyze.ts";
import { cardIn } from "../src/core/card/card.ts";
import { canonicalText } from "../src/core/json/value.ts";
import { ALGORITHMS } from "../src/core/signatures/algorithms.ts";
import { verificationOf } from "../src/core/signatures/verify.ts";
import { sign } from "../src/node/sign.ts";
import { serveAgent } from "./agents.ts";
import { hostCard } from "./card-host.ts";
import { CARDS_TO_SIGN } from "./cards-to-sign.ts";
import type { Program } from "./program.ts";
import { readRecording, type Recording, updated } from "./recording.ts";

export interface RecordedSignature {
  name: string;
  /** Its name among `CARDS_TO_SIGN`. */
  card: string;
  /** An SDK's id, or "cardlens". */
  signer: string;
  /** The SDK that parsed and served the signed card. */
  server?: string;
  /** Set, in place of `text`, where the signature differs from run to run. */
  alg?: string;
  text?: string;
  /** By the verifier's id. For Cardlens, whether the card passes with the key. */
  accepts: Record<string, boolean>;
}

type Trial = Omit<RecordedSignature, "accepts"> & { text: string; key?: KeyObject };

const FILE = "client-signatures.jsonl";
export const recordedSignatures = (): RecordedSignature[] => readRecording(FILE);

/** An Ed25519 key of 32 zero bytes, which protects nothing. Its signatures are the same in every run. */
export const LAB_KEY = createPrivateKey({
  key: Buffer.concat([Buffer.from("302e020100300506032b657004220420", "hex"), Buffer.alloc(32)]),
  format: "der",
  type: "pkcs8",
});

export const publicPemOf = (key: KeyObject): string =>
  String(createPublicKey(key).export({ type: "spki", format: "pem" }));

export function newKeyFor(alg: string): KeyObject {
  if (alg.startsWith("Ed")) return LAB_KEY;
  if (!alg.startsWith("ES")) return generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;
  return generateKeyPairSync("ec", { namedCurve: `P-${alg.slice(2).replace("512", "521")}` }).privateKey;
}

export const signWithCardlens = (card: string, key = LAB_KEY, alg?: string): ReturnType<typeof sign> =>
  sign(JSON.stringify(CARDS_TO_SIGN[card]), { key: { ...key.export({ format: "jwk" }), alg }, kid: "lab" });

/** An SDK that cannot parse the card signs nothing. */
async function* signedBySdks(card: string, signers: Program[]): AsyncGenerator<Trial> {
  const value = CARDS_TO_SIGN[card];
  const key = String(LAB_KEY.export({ type: "pkcs8", format: "pem" }));
  for (const program of signers) {
    const { id } = program.sdk;
    for (const parsed of id === "js-1" ? [false, true] : [false]) {
      const reply = await program.ask("sign", { card: JSON.stringify(value), key, alg: "EdDSA", kid: "lab", parsed });
      if ("error" in reply) continue;
      const signer = parsed ? `${id} typed` : id;
      const signatures = [{ protected: reply.signature.protected, signature: reply.signature.signature }];
      yield { name: `${card}, signed by ${signer}`, card, signer, text: JSON.stringify({ ...value, signatures }) };
    }
  }
}

async function* signedByCardlens(card: string, servers: Program[]): AsyncGenerator<Trial> {
  const { text } = await signWithCardlens(card);
  const trial = { name: `${card}, signed by cardlens`, card, signer: "cardlens", text };
  yield trial;
  for (const server of servers.filter(({ sdk }) => sdk.version === cardIn(text)!.version)) {
    const url = await serveAgent(server, { publicCard: text });
    const served = await fetch(`${url}/.well-known/agent-card.json`, { headers: { "A2A-Version": "1.0" } });
    const { id } = server.sdk;
    yield { ...trial, name: `${trial.name}, served by ${id}`, server: id, text: sortedText(await served.text()) };
  }
}

/** Python writes a map's keys in another order in each run. */
const sortedText = (json: string): string => canonicalText(JSON.parse(json));

async function* trialsOf(sdks: Program[]): AsyncGenerator<Trial> {
  for (const card of Object.keys(CARDS_TO_SIGN)) {
    yield* signedBySdks(card, sdks);
    yield* signedByCardlens(card, sdks);
  }
  for (const alg of ALGORITHMS) {
    const [card, key] = ["hybrid", newKeyFor(alg)];
    const { text } = await signWithCardlens(card, key, alg);
    yield { name: `${card}, signed by cardlens with ${alg}`, card, signer: "cardlens", alg, text, key };
  }
}

export async function recordSignatures(programs: Program[]): Promise<Recording> {
  const sdks = programs.filter(({ sdk }) => sdk.signs);
  const earlier = new Map(recordedSignatures().map(({ name, accepts }) => [name, accepts]));
  const host = await hostCard();
  const lines: RecordedSignature[] = [];
  for await (const { text, key: privateKey = LAB_KEY, ...trial } of trialsOf(sdks)) {
    const key = publicPemOf(privateKey);
    host.card = text;
    const accepts = { ...earlier.get(trial.name) };
    for (const program of sdks)
      accepts[program.sdk.id] = !("error" in (await program.ask("verify", { url: host.url, key })));
    accepts.cardlens = analyze(text, { verification: await verificationOf(cardIn(text)!, { given: [key] }) }).valid;
    lines.push({ ...trial, accepts, text: trial.alg ? undefined : text });
  }
  return updated(FILE, lines);
}
