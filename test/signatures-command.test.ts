import { join } from "node:path";
import { expect, test } from "vitest";
import { CARD, CARD_0_3, cardText, pretty, summaryOf } from "./support/cards.ts";
import { cardlens, checkJson, folderWith } from "./support/command.ts";
import { expectAsLabelled, fixturesIn } from "./support/fixtures.ts";
import { json, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";
import { newSigner } from "./support/signing.ts";

const KEYS = "test/fixtures/signatures/jwks.json";
const cases = fixturesIn("signatures");
const { results } = await checkJson(["--key", KEYS, ...cases.map(({ path }) => path)]);

test.each(cases)("$name is judged as labelled", ({ path, want }) => {
  const result = results.find(({ source }) => source === path);
  expectAsLabelled(result, want);
  expect(result.signatures[0]).toMatchObject(want.signature);
});

const checked = async (card, ...args) => (await checkJson([...args, "-"], { input: pretty(card) })).results[0];
const keyFile = (key) => join(folderWith({ key: pretty(key) }), "key");

test("with no key a signature is unchecked, and --key refuses an unsigned card", async () => {
  const { sign } = await newSigner();
  expect(await checked(await sign(CARD))).toMatchObject({ valid: true, signatures: [{ state: "unchecked" }] });
  expect(summaryOf(await checked(CARD, "--key", KEYS))).toEqual(["error signature-required /signatures"]);
});

test("a failure on a 0.3 card is a warning, but still no proof", async () => {
  const { sign, jwk } = await newSigner();
  const result = await checked({ ...(await sign(CARD_0_3)), name: "Changed" }, "--key", keyFile(jwk));
  expect(summaryOf(result)).toEqual(["error signature-required /signatures", "warning signature-failed /signatures/0"]);
});

test.each(["error", "warning", "off"])(
  "a changed card fails --key when signature-failed is set to %s",
  async (level) => {
    const { sign, jwk } = await newSigner();
    const config = join(folderWith({ config: pretty({ rules: { "signature-failed": level } }) }), "config");
    const result = await checked({ ...(await sign(CARD)), name: "Changed" }, "--key", keyFile(jwk), "--config", config);
    expect(summaryOf(result)).toEqual(["error signature-failed /signatures/0"]);
    expect(result.valid).toBe(false);
  },
);

test("a jku is fetched only with --live, is called foreign when it is, and never stands in for --key", async () => {
  const host = await running(startMock());
  const { sign, jwk } = await newSigner("ES256", { jku: `${host.url}/keys` });
  // A custom binding keeps the live check from calling the sample's address.
  const card = await sign({
    ...CARD,
    supportedInterfaces: [{ ...CARD.supportedInterfaces[0], protocolBinding: "urn:custom" }],
  });
  await checked(card);
  expect((await checked(card, "--live", "--key", KEYS)).valid).toBe(false);
  expect(host.connections()).toBe(0);

  expect((await checked(card, "--live")).signatures).toMatchObject([
    { state: "unchecked", reason: expect.stringContaining("404") },
  ]);
  host.routes["/keys"] = json({ keys: [jwk] });
  const pasted = await checked(card, "--live");
  expect(pasted.signatures).toMatchObject([{ state: "verified", key: `${host.url}/keys` }]);
  expect(summaryOf(pasted)).toEqual([
    "warning live-unconfirmed /supportedInterfaces/0",
    "warning signature-key-origin /signatures/0",
  ]);
  host.routes["/card.json"] = json(card);
  const [fetched] = (await checkJson(["--live", `${host.url}/card.json`])).results;
  expect([fetched.signatures[0].state, summaryOf(fetched).join().includes("signature")]).toEqual(["verified", false]);
});

test("a key file that cannot be used stops the run", async () => {
  expect(await cardlens(["check", "--key", "README.md", "-"], { input: cardText() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not a JWK"),
  });
});
