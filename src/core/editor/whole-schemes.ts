// The usual ways to sign in, for completion. What only the author knows is left empty.
import { type SchemeKind, WRAPPERS } from "../card/schemes.ts";
import type { JsonObject } from "../json/value.ts";
import { type SpecVersion, traitsOf } from "../spec/versions.ts";

export function wholeSchemesIn(version: SpecVersion): { name: string; scheme: JsonObject }[] {
  const { wrapsSchemes } = traitsOf(version);
  const schemes: [name: string, SchemeKind, fields: JsonObject][] = [
    ["bearer", "http", { scheme: "Bearer" }],
    ["basic", "http", { scheme: "Basic" }],
    ["apiKey", "apiKey", { [wrapsSchemes ? "location" : "in"]: "header", name: "" }],
    ["oauthClient", "oauth2", { flows: { clientCredentials: { tokenUrl: "", scopes: {} } } }],
    ["oauthUser", "oauth2", { flows: { authorizationCode: { authorizationUrl: "", tokenUrl: "", scopes: {} } } }],
    ["openIdConnect", "openIdConnect", { openIdConnectUrl: "" }],
    ["mutualTLS", "mutualTLS", {}],
  ];
  return schemes.map(([name, kind, fields]) => ({
    name,
    scheme: wrapsSchemes ? { [WRAPPERS[kind]]: fields } : { type: kind, ...fields },
  }));
}
