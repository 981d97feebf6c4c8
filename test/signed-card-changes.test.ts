// No change to where a signed card sends its callers, or to how they sign in, gets past the key.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CARDS_TO_SIGN } from "../lab/cards-to-sign.ts";
import { LAB_KEY, publicPemOf } from "../lab/record-signatures.ts";
import { sign } from "../src/node/sign.ts";
import { pretty } from "./support/cards.ts";
import { checkWithKey, sortedJson } from "./support/signing.ts";

const KEY = publicPemOf(LAB_KEY);
const OTHER = "https://other.example.net/a2a";
const otherInterfaces = [{ url: OTHER, protocolBinding: "JSONRPC", protocolVersion: "1.0" }];
const signed = async (card) => JSON.parse((await sign(pretty(card), { key: LAB_KEY.export({ format: "jwk" }) })).text);

const failsTheKey = async (text, key = KEY) =>
  (await checkWithKey(text, key)).findings.some(
    ({ rule, severity }) => severity === "error" && ["signature-required", "signature-failed"].includes(rule),
  );

const subsetsOf = (items) => items.reduce((all, item) => [...all, ...all.map((some) => [...some, item])], [[]]);
const without = (card, ...keys) => Object.fromEntries(Object.entries(card).filter(([key]) => !keys.includes(key)));
const { securityRequirements: _requirements, ...olderSignIn } = CARDS_TO_SIGN.hybrid;

test.each([
  ["a 0.3 card's url is moved", "0.3", (card) => pretty({ ...card, url: OTHER })],
  ["a 0.3 card gets a null for interfaces", "0.3", (card) => pretty({ ...card, supportedInterfaces: null })],
  [
    "a 0.3 card gets an empty transport",
    "0.3 without a transport",
    (card) => pretty({ ...card, preferredTransport: "" }),
  ],
  ["a 0.3 half is added", "plain", (card) => pretty({ ...card, url: OTHER, protocolVersion: "0.3.0" })],
  [
    "interfaces are written twice",
    "plain",
    (card) => pretty(card).replace("{", `{"supportedInterfaces": ${pretty(otherInterfaces)},`),
  ],
  [
    "the sign-in is stripped",
    "client certificate",
    (card) => pretty(without(card, "securitySchemes", "securityRequirements")),
  ],
  [
    "an empty list hides 0.3's requirements from Python",
    olderSignIn,
    (card) => pretty({ ...card, securityRequirements: [] }),
  ],
])("the key fails with any of the signatures once %s", async (_name, original, change) => {
  const card = await signed(CARDS_TO_SIGN[original] ?? original);
  for (const signatures of subsetsOf(card.signatures)) {
    expect(await failsTheKey(pretty({ ...card, signatures }))).toBe(signatures.length === 0);
    expect(await failsTheKey(change({ ...card, signatures }))).toBe(true);
  }
});

const ROUTING = ["url", "preferredTransport", "protocolVersion", "supportedInterfaces", "additionalInterfaces"];
const SIGN_IN = ["security", "securityRequirements", "securitySchemes", "authentication"];
const INNER = ["tenant", "transport", "schemes", "list", "main", "scopes", "refreshUrl", "type", "mtlsSecurityScheme"];
const plainName = (key) => key.toLowerCase().replaceAll("_", "");
const isBlank = (value) =>
  [null, "", false].includes(value) || (typeof value === "object" && !Object.keys(value).length);

/** Each address and sign-in, in any spelling. A blank value counts only as a scheme, a scope or an entry of a list. */
function addressesAndSignInOf(card) {
  const facts = [];
  function note(value, path) {
    const isNamed = /^\d+$/.test(path.at(-1)) || /^(securitySchemes|schemes|scopes)$/.test(path.at(-2));
    if (isBlank(value) && !isNamed && path.at(-1) !== "mtlsSecurityScheme") return;
    facts.push([path.join("/"), typeof value === "object" ? "" : value]);
    if (typeof value === "object") for (const key in value) note(value[key], [...path, key]);
  }
  function noteAll(owner, names, path) {
    for (const key in owner) if (names.map(plainName).includes(plainName(key))) note(owner[key], [...path, key]);
  }
  noteAll(card, [...ROUTING, ...SIGN_IN], []);
  for (const index in card.skills) noteAll(card.skills[index], SIGN_IN, [`skill ${index}`]);
  return sortedJson(Object.fromEntries(facts));
}

function containersIn(value) {
  return typeof value === "object" && value ? [value, ...Object.values(value).flatMap(containersIn)] : [];
}

const SPELLINGS = [(key) => key, (key) => key.toUpperCase(), (key) => key.replace(/[A-Z]/g, "_$&").toLowerCase()];
const VALUES = [
  OTHER,
  "",
  null,
  true,
  {},
  [],
  [{}],
  [""],
  { main: {} },
  [{ main: [] }],
  [{ schemes: { main: {} } }],
  otherInterfaces,
];

const edit = fc.record({
  kind: fc.constantFrom("add", "replace", "remove", "respell", "reverse"),
  picks: fc.tuple(fc.nat(), fc.nat()),
  isAtTop: fc.boolean(),
  name: fc.constantFrom(...ROUTING, ...SIGN_IN, ...INNER),
  spell: fc.constantFrom(...SPELLINGS),
  value: fc.constantFrom(...VALUES),
});

function applyEdit(card, { kind, picks, isAtTop, name, spell, value }) {
  const inner = [...ROUTING, ...SIGN_IN].flatMap((key) => containersIn(card[key]));
  const owners = isAtTop ? [card, card, card.skills[0]] : [...inner, card];
  const owner = owners[picks[0] % owners.length];
  const keys = Object.keys(owner).filter((key) => inner.includes(owner) || [...ROUTING, ...SIGN_IN].includes(key));
  const key = keys[picks[1] % keys.length];
  const isList = Array.isArray(owner);
  if (kind === "add" || key === undefined) owner[isList ? owner.length : spell(name)] = structuredClone(value);
  else if (kind === "replace") owner[key] = structuredClone(value);
  else if (isList && kind === "remove") owner.splice(key, 1);
  else if (isList) owner.reverse();
  else {
    const moved = owner[key];
    delete owner[key];
    if (kind !== "remove") owner[spell(key)] = moved;
  }
}

test("after any change to an address or a sign-in, the key fails with any subset of our signatures", async () => {
  const cards = await Promise.all(Object.values(CARDS_TO_SIGN).map(signed));
  const edits = fc.array(edit, { minLength: 1, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...cards), edits, fc.nat(), async (card, changes, pick) => {
      const changed = structuredClone(card);
      for (const change of changes) applyEdit(changed, change);
      fc.pre(addressesAndSignInOf(changed) !== addressesAndSignInOf(card));
      const subsets = subsetsOf(card.signatures).slice(1);
      const signatures = subsets[pick % subsets.length];
      expect(await failsTheKey(pretty({ ...changed, signatures }))).toBe(true);
    }),
  );
});

const released = (name) => readFileSync(`test/fixtures/signatures/released/${name}.json`, "utf8");

test.each(["1.0", "0.3", "hybrid"])(
  "a %s card that was signed before headers had a digest still verifies",
  async (name) => {
    const [text, key] = [released(name), released("jwks")];
    const { valid, signatures } = await checkWithKey(text, key);
    expect([valid, new Set(signatures.map(({ state }) => state))]).toEqual([true, new Set(["verified"])]);

    // Only the first of its signatures covers the whole card.
    const card = JSON.parse(text);
    expect(await failsTheKey(pretty({ ...card, signatures: card.signatures.slice(1) }), key)).toBe(true);
    expect(await failsTheKey(pretty(without(card, "security", "securityRequirements")), key)).toBe(true);
  },
);
