import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { check, convert, diff, fix, upgrade } from "../src/core/index.ts";
import { sign } from "../src/node/index.ts";
import { CARD, CARD_0_3, pretty } from "./support/cards.ts";

const CALLS = Object.entries({
  check,
  fix,
  upgrade,
  convert: (card) => convert(card, { to: "both" }),
  "diff's old card": (card) => diff(card, CARD),
  "diff's new card": (card) => diff(CARD, card),
});

test.each(CALLS)("%s takes a parsed card as it takes the text", (_name, call) => {
  const card = { ...CARD_0_3, defaultInputModes: ["text"] };
  expect(call(card)).toEqual(call(pretty(card)));
  expect(card.defaultInputModes).toEqual(["text"]);
});

test("a parsed card is valid, and can be signed", async () => {
  const key = generateKeyPairSync("ed25519").privateKey.export({ format: "jwk" });
  expect(check(CARD).valid).toBe(true);
  expect((await sign(CARD, { key })).result.signatures[0].state).toBe("verified");
});

const circular = { ...CARD };
circular.provider = circular;

test.each([
  ["undefined", undefined],
  ["null", null],
  ["Number", 5],
  ["Buffer", Buffer.from(pretty(CARD))],
  ["Promise", Promise.resolve(CARD)],
  ["Map", new Map()],
  ["circular", circular],
  ["BigInt", { ...CARD, version: 1n }],
])("the error names what cannot be a card: %s", (cause, value) => {
  for (const [, call] of CALLS) {
    expect(() => call(value)).toThrow(TypeError);
    expect(() => call(value)).toThrow(cause);
  }
});
