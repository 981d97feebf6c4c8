import { expect, test } from "vitest";
import { Place } from "../json/place.ts";
import { membersSetIn } from "./one-of.ts";

test.each([
  ["SecurityScheme", {}, "none"],
  ["SecurityScheme", { type: "http", httpAuthSecurityScheme: null }, "none"],
  ["SecurityScheme", { httpAuthSecurityScheme: {}, apiKeySecurityScheme: null }, "one"],
  ["SecurityScheme", { httpAuthSecurityScheme: {}, mtlsSecurityScheme: {} }, "several"],
  ["OAuthFlows", { magicLink: {} }, "none"],
  ["OAuthFlows", { deviceCode: {} }, "one"],
  ["OAuthFlows", { implicit: {}, password: {}, deviceCode: {} }, "several"],
])("the %s %j has %s set", (name, value, members) => {
  expect(membersSetIn(name, Place.root(value))).toBe(members);
});

test("a misspelt member counts", () => {
  const flows = { client_credentials: {}, implicit: {} };
  const spellings = new Map([[flows, new Map([["clientCredentials", "client_credentials"]])]]);
  expect(membersSetIn("OAuthFlows", Place.root(flows, spellings))).toBe("several");
});
