import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, fix, upgrade } from "../src/core/index.ts";
import { AUTHORIZATION_CODE, BEARER, CLIENT_CREDENTIALS, oauth, requiring } from "../src/core/rules/samples.ts";
import { CARD_0_3, cardText, olderCardText } from "./support/cards.ts";
import { missingFrom, refusals } from "./support/refusals.ts";
import { marksIn, securedCard } from "./support/secured-cards.ts";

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
