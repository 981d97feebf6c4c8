import { expect, test } from "vitest";
import { Place } from "../json/place.ts";
import { flowsSetIn, kindsSetIn } from "./one-of.ts";

test.each([
  [{}, "none"],
  [{ type: "http", httpAuthSecurityScheme: null }, "none"],
  [{ httpAuthSecurityScheme: {}, apiKeySecurityScheme: null }, "one"],
  [{ httpAuthSecurityScheme: {}, mtlsSecurityScheme: {} }, "several"],
  [{ http_auth_security_scheme: {}, mutualTlsSecurityScheme: {} }, "several"],
])("the scheme %j has %s set", (value, members) => {
  expect(kindsSetIn(Place.root(value))).toBe(members);
});

test.each([
  [{ magicLink: {} }, "none"],
  [{ deviceCode: {} }, "one"],
  [{ implicit: {}, password: {}, deviceCode: {} }, "several"],
])("the flows %j have %s set", (value, members) => {
  expect(flowsSetIn(Place.root(value))).toBe(members);
});

test("a misspelt flow counts", () => {
  const flows = { client_credentials: {}, implicit: {} };
  const spellings = new Map([[flows, new Map([["clientCredentials", "client_credentials"]])]]);
  expect(flowsSetIn(Place.root(flows, spellings))).toBe("several");
});
