import { expect, test } from "vitest";
import { cardText } from "../../../test/support/cards.ts";
import { cardIn } from "../card/card.ts";
import { detailsOf, schemeDetails, shownValue, unreadSecurityOf } from "./details.ts";

const lines = (details) => details.map(({ title, place }) => `${title}: ${shownValue(place)}`);

const deviceCode = {
  deviceAuthorizationUrl: "https://a.test/device",
  token_url: "https://a.test/token",
  scopes: { read: "Reads" },
};
const body = { oauth2MetadataUrl: "https://a.test/meta", flows: { deviceCode } };

test.each(
  Object.entries({
    wrapped: { oauth2SecurityScheme: body },
    typed: { type: "oauth2", ...body },
    both: { oauth2SecurityScheme: body, type: "oauth2", ...body },
    short: { oauth2: body },
    bare: body,
    "in-memory": {
      scheme: {
        $case: "oauth2SecurityScheme",
        value: { ...body, flows: { flow: { $case: "deviceCode", value: deviceCode } } },
      },
    },
  }),
)("a scheme in the %s shape states each thing once", (_shape, main) => {
  const { fields, flows } = schemeDetails(cardIn(cardText({ securitySchemes: { main } })).schemes[0]);
  expect(lines(fields)).toEqual(["Metadata URL: https://a.test/meta"]);
  expect(flows.map(({ title }) => title)).toEqual(["Device code flow"]);
  expect(lines(flows[0].fields)).toEqual([
    "Device authorization URL: https://a.test/device",
    "Token URL: https://a.test/token",
  ]);
  expect(flows[0].scopes.map(({ key, value }) => [key, value])).toEqual([["read", "Reads"]]);
});

test.each([
  [
    { authentication: { schemes: ["oauth2", "bearer"], header: "X-Key" } },
    ["Schemes: oauth2, bearer", "header: X-Key"],
  ],
  [{ authentication: { credentials: null } }, ["Credentials: "]],
  [{ authentication: "none" }, ["authentication: none"]],
  [{ authentication: null, author: "Ann", security: [] }, []],
  [{ security: { main: ["read"] } }, ["main: read"]],
  [{ authentication: { credentials: "https://a.test/oauth2/v1" } }, ["Credentials: https://a.test/oauth2/v1"]],
  [{ authentication: { credentials: "opensesame" } }, ["Credentials: Hidden, as it may be a secret"]],
  [{ authentication: { credentials: "Send q7Zr2LmX9vTb as the key" } }, ["Credentials: Send … as the key"]],
  [{ authentication: { clientSecret: "q7Zr2LmX9vTb" } }, ["clientSecret: …"]],
])("security that clients skip is shown without its secrets: %j", (fields, expected) => {
  const card = cardIn(cardText(fields));
  expect(lines(unreadSecurityOf(card, card.root).flatMap(detailsOf))).toEqual(expected);
});
