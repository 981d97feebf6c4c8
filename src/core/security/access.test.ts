import { expect, test } from "vitest";
import { cardText, olderCardText } from "../../../test/support/cards.ts";
import { cardIn } from "../card/card.ts";
import { AUTHORIZATION_CODE, BEARER, CLIENT_CREDENTIALS, oauth, offering, requiring } from "../rules/samples.ts";
import { accessChange } from "./access-change.ts";

const KEY = { apiKeySecurityScheme: { location: "header", name: "X-Key" } };
const MACHINE = oauth({ clientCredentials: CLIENT_CREDENTIALS });
const need = (...names) => ({ schemes: Object.fromEntries(names.map((name) => [name, { list: [] }])) });
const asking = (...securityRequirements) =>
  cardText({ securitySchemes: { token: BEARER, key: KEY }, securityRequirements });
const withSkill = (ofCard, ofSkill) =>
  JSON.stringify({ ...JSON.parse(asking(ofCard)), ...offering({ securityRequirements: [ofSkill] }) });
const bearer = cardText(requiring(BEARER));
const olderBearer = { securitySchemes: { jwt: { type: "http", scheme: "bearer" } }, security: [{ jwt: [] }] };

test.each([
  ["another name, shape and layout", bearer, olderCardText(olderBearer), "same"],
  ["0.1's authentication", bearer, olderCardText({ authentication: { schemes: ["Bearer"] } }), "same"],
  [
    "a stray list beside the version's own",
    bearer,
    olderCardText({ ...olderBearer, securityRequirements: [{}] }),
    "same",
  ],
  ["another order", asking(need("token"), need("key")), asking(need("key"), need("token")), "same"],
  [
    "two flows as two schemes",
    cardText(requiring(oauth({ clientCredentials: CLIENT_CREDENTIALS, authorizationCode: AUTHORIZATION_CODE }))),
    cardText({
      securitySchemes: { a: MACHINE, b: oauth({ authorizationCode: AUTHORIZATION_CODE }) },
      securityRequirements: [need("a"), need("b")],
    }),
    "same",
  ],
  ["a further credential", asking(need("token")), asking(need("token", "key")), "changed"],
  ["an alternative less", asking(need("token"), need("key")), asking(need("token")), "changed"],
  ["an undefined scheme that gets its name", asking(need("tokn")), asking(need("token")), "changed"],
  ["a further alternative", asking(need("token")), asking(need("token"), need("key")), "opened"],
  ["a scope less", cardText(requiring(MACHINE, ["read"])), cardText(requiring(MACHINE)), "opened"],
  ["an unreadable entry that turns anonymous", asking(need("token"), []), asking(need("token"), {}), "opened"],
  [
    "a skill that adds nothing to the card's",
    bearer,
    cardText({ ...requiring(BEARER), ...offering({ securityRequirements: [{}] }) }),
    "same",
  ],
  ["a skill that drops what it added", withSkill(need("token"), need("key")), withSkill(need("token"), {}), "opened"],
  ["a skill's need that moves to the card", withSkill({}, need("key")), withSkill(need("key"), {}), "changed"],
  [
    "a bearer token that is called JWT",
    bearer,
    cardText(requiring({ httpAuthSecurityScheme: { scheme: "JWT" } })),
    "same",
  ],
])("%s", (_name, before, after, change) => expect(accessChange(cardIn(before), cardIn(after))).toBe(change));
