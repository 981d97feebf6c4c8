// Security is read here a second time, with none of the product's code, so that one mistake cannot hide itself.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, fix, upgrade } from "../src/core/index.ts";
import { AUTHORIZATION_CODE, BEARER, CLIENT_CREDENTIALS, oauth, requiring } from "../src/core/rules/samples.ts";
import { CARD_0_3, cardText, olderCardText } from "./support/cards.ts";
import { marksIn, SCHEME_NAMES, SCOPES, securedCard } from "./support/secured-cards.ts";

const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Every caller there can be: for each scheme, no credential or one with some of the scopes. */
const HOLDINGS = [undefined, [], ...SCOPES.map((scope) => [scope]), SCOPES];
const CALLERS = HOLDINGS.flatMap((first) =>
  HOLDINGS.map((second) => ({ [SCHEME_NAMES[0]]: first, [SCHEME_NAMES[1]]: second })),
);

function scopesIn(value) {
  if (typeof value === "string") return value.split(" ");
  if (Array.isArray(value)) return value.flatMap(scopesIn);
  return isMap(value) ? scopesIn(value.list ?? value.name) : [];
}

/** An entry is read as its author meant it, in either shape. Only an object can ask for nothing. */
function meets(caller, entry) {
  // The upgrade gives each flow of a scheme a scheme of its own, named after the first.
  const held = (name) => caller[SCHEME_NAMES.find((known) => name.startsWith(known))];
  const asked = entry?.schemes ?? entry;
  if (isMap(asked))
    return Object.entries(asked).every(
      ([name, scopes]) => held(name) && scopesIn(scopes).every((scope) => held(name).includes(scope)),
    );
  const names = [asked ?? []].flat();
  return names.length > 0 ? names.every(held) : asked !== entry && asked !== undefined;
}

function admits(list, caller) {
  const entries = [list ?? []].flat();
  return entries.length === 0 || entries.some((entry) => meets(caller, entry));
}

const ownKeyOf = (card) => (card.supportedInterfaces ? "securityRequirements" : "security");

/** Who is turned away, from the card and from each skill. A skill's list is asked of callers on top of the card's. */
function refusals(text, key = ownKeyOf(JSON.parse(text))) {
  const card = JSON.parse(text);
  return [card, ...card.skills].flatMap((owner, index) => {
    const refused = CALLERS.filter((caller) => !admits(card[key], caller) || !admits(owner[key], caller));
    return refused.map((caller) => `${index === 0 ? "card" : `skill ${index}`}: ${JSON.stringify(caller)}`);
  });
}

const missingFrom = (kept, wanted) => wanted.filter((item) => !kept.includes(item));

function expectNoHarm(text, repaired) {
  expect(missingFrom(refusals(repaired.text), refusals(text)), "let in").toEqual([]);
  const told = repaired.notes.filter(({ kind }) => kind !== "todo").map(({ message }) => message);
  expect(missingFrom(marksIn(repaired.text + told.join()), marksIn(text)), "lost").toEqual([]);
}

test("fix lets nobody in, and loses nothing in silence", () => {
  fc.assert(
    fc.property(securedCard, (text) => {
      const repaired = fix(text);
      expectNoHarm(text, repaired);
      // A hybrid's 0.3 clients have a reading of their own.
      if (JSON.parse(text).url)
        expect(missingFrom(refusals(repaired.text, "security"), refusals(text, "security"))).toEqual([]);
    }),
  );
});

test("upgrade lets nobody in, and loses nothing in silence", () => {
  fc.assert(fc.property(securedCard, (text) => expectNoHarm(text, upgrade(text))));
});

test("fix leaves no finding that is marked as fixable", () => {
  fc.assert(
    fc.property(securedCard, (text) => {
      const left = check(fix(text).text).findings.filter(({ fixable }) => fixable);
      expect(left.map(({ rule, pointer }) => `${rule} ${pointer}`)).toEqual([]);
    }),
  );
});

const flows = {
  clientCredentials: CLIENT_CREDENTIALS,
  authorizationCode: { ...AUTHORIZATION_CODE, authorizationUrl: "https://auth.example.com/mark0z" },
};
const wrapped = oauth({ clientCredentials: CLIENT_CREDENTIALS });
const bothShapes = requiring({ ...wrapped, type: "oauth2", flows });
const bearer = { securitySchemes: { main: { type: "http", scheme: "Bearer" } } };

describe.each(Object.entries({ fix, upgrade }))("%s", (_name, repair) => {
  test.each(
    Object.entries({
      "a stray open list": olderCardText({ ...bearer, security: [{ main: [] }], securityRequirements: [{}] }),
      "leftover authentication": olderCardText({
        authentication: { schemes: ["Bearer"] },
        security: [{ main: ["write"] }],
      }),
      "an empty list as an entry": olderCardText({ ...bearer, security: [{ main: [] }, []] }),
      "a flow in the other shape": cardText(bothShapes),
      "a flow in the 0.3 half": cardText({ ...bothShapes, url: CARD_0_3.url, security: [{ main: [] }] }),
      "a scope as an object": olderCardText({
        securitySchemes: { main: { type: "oauth2", flows } },
        security: [{ main: [{ name: "write" }] }],
      }),
      "a scope as text in a leftover": cardText({ ...requiring(wrapped), security: [{ main: "mark0z" }] }),
      "scopes in one text": cardText({
        ...requiring(wrapped),
        securityRequirements: [{ schemes: { main: { list: "read write" } } }],
      }),
      "large numbers under one key": cardText().replace("{", '{"x-id":9007199254740993,"x-id":9007199254740992,'),
    }),
  )("does no harm to a card with %s", (_, text) => expectNoHarm(text, repair(text)));
});

test.each([
  ["a scheme", { ...requiring(BEARER), securityRequirements: [{ schemes: [] }] }, /"schemes":\{"schemes"/],
  [
    "a binding",
    { supportedInterfaces: [{ url: CARD_0_3.url, protocol: "https", version: "2.1.0" }] },
    /"protocolBinding":"https"/,
  ],
  ["a second equal mode", { defaultInputModes: ["text", "txt"] }, /"text\/plain","text\/plain"/],
])("fix does not make up %s", (_, fields, invention) => {
  expect(fix(cardText(fields)).text.replace(/\s/g, "")).not.toMatch(invention);
});
