// Holds signing and the verifiers' models to what the real SDKs did in the lab.
import { expect, test } from "vitest";
import { CARDS_TO_SIGN } from "../lab/cards-to-sign.ts";
import { LAB_KEY, newKeyFor, publicPemOf, recordedSignatures, signWithCardlens } from "../lab/record-signatures.ts";
import { checkWithKey } from "./support/signing.ts";

const lines = recordedSignatures();
const ours = lines.filter(({ signer, server, alg }) => signer === "cardlens" && !server && !alg);
const accepting = ({ accepts }) => Object.keys(accepts).filter((id) => accepts[id]);
const RSA_KEY = newKeyFor("RS256");

test.each(lines)("$name: each verifier's answer is predicted", async (line) => {
  const key = line.alg ? (/^[RP]S/.test(line.alg) ? RSA_KEY : newKeyFor(line.alg)) : LAB_KEY;
  const text = line.text ?? (await signWithCardlens(line.card, key, line.alg)).text;
  const { signatures, valid } = await checkWithKey(text, publicPemOf(key));
  const sdks = signatures.flatMap(({ verifiers = [] }) => verifiers).filter(({ accepts }) => accepts);
  const predicted = new Set([...sdks.map(({ client }) => client), ...(valid ? ["cardlens"] : [])]);
  expect(predicted).toEqual(new Set(accepting(line)));
});

test.each(lines.filter(({ signer, accepts }) => signer !== "cardlens" && accepts[signer]))(
  "$name: what its own SDK accepts is never called changed",
  async ({ text }) => {
    expect((await checkWithKey(text, publicPemOf(LAB_KEY))).signatures).toMatchObject([{ state: "verified" }]);
  },
);

test.each(Object.keys(CARDS_TO_SIGN))("%s: every verifier for its layout took what sign writes", async (card) => {
  const line = ours.find((each) => each.card === card);
  expect((await signWithCardlens(card)).text).toBe(line.text);
  const { url, supportedInterfaces } = CARDS_TO_SIGN[card];
  const wanted = [
    "cardlens",
    "python-1",
    ...(url ? ["python-0.3"] : []),
    ...(supportedInterfaces ? ["js-1", "go"] : []),
  ];
  expect(new Set(accepting(line))).toEqual(new Set(wanted));
});

const SERVER_NAMES = { "js-1": "JS", "python-1": "Python", "python-0.3": "Python 0.3", go: "Go" };

test.each(lines.filter(({ server }) => server))("$name: sign warns exactly if that loses a verifier", async (line) => {
  const isLost = accepting(ours.find(({ card }) => card === line.card)).some((id) => !line.accepts[id]);
  const { notes } = await signWithCardlens(line.card);
  const warning = new RegExp(`${SERVER_NAMES[line.server]} server|^Servers`);
  expect(notes.some((note) => warning.test(note))).toBe(isLost);
});
