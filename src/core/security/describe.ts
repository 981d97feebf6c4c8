// Security schemes and requirements in plain words.
import type { Card } from "../card/card.ts";
import { type RequiredScheme, type Requirement, requirementListsOf, scopeNamesOf } from "../card/requirements.ts";
import type { Scheme } from "../card/schemes.ts";
import { capitalised, quote, series, visible } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import type { Alternative, Need } from "./access.ts";
import { type Credential, credentialsOf } from "./credentials.ts";

function describeCredential({ id, kind, httpScheme, keyLocation, keyName }: Credential): string {
  switch (kind) {
    case "apiKey": {
      const where = [keyLocation === "query" ? "query parameter" : keyLocation, keyName].filter(Boolean);
      return where.length > 0 ? `API key in ${where.join(" ")}` : "API key";
    }
    case "http":
      if (httpScheme === "bearer") return "a bearer token";
      if (httpScheme === "basic") return "a user name and password";
      return ["HTTP", capitalised(httpScheme!), "authentication"].filter(Boolean).join(" ");
    case "oauth2":
      return "OAuth";
    case "openIdConnect":
      return "OpenID Connect";
    case "mutualTLS":
      return "a client certificate";
    case undefined:
      return `${id.slice(1)} (unreadable)`;
  }
}

export const describeScheme = (scheme: Scheme): string => describeCredential(credentialsOf(scheme)[0]!);

const withScopes = (what: string, scopes: string[]): string =>
  scopes.length === 0 ? what : `${what} with ${scopes.length === 1 ? "scope" : "scopes"} ${series(scopes)}`;

/** What the author means, with the names of the schemes: `a bearer token ("staff") or no sign-in`. */
export function describeAlternatives(alternatives: Alternative[]): string {
  const described = alternatives.slice(0, 100).map(({ needs }) => series(needs.map(describeNeed)) || "no sign-in");
  return visible(series([...new Set(described)], "or"));
}

function describeNeed({ credential, scopes, scheme }: Need): string {
  const flow = scheme && scheme.flows.length > 1 ? `${credential.flow!.name} of ` : "";
  const name = scheme?.form ? ` (${flow}${quote(scheme.name)})` : "";
  return withScopes(describeCredential(credential) + name, scopes.map(quote));
}

function describeRequiredScheme(card: Pick<Card, "schemesByName">, required: RequiredScheme): string {
  const scheme = card.schemesByName.get(required.name);
  return withScopes(scheme ? describeScheme(scheme) : `"${required.name}" (not defined)`, scopeNamesOf(required));
}

/** The requirements as they are written, such as "API key in header X-Key and a client certificate, or OAuth with scope read". */
export function describeRequirements(card: Pick<Card, "schemesByName">, requirements: Requirement[]): string {
  const alternatives = requirements.map(
    ({ place, required }) =>
      place.text ?? (series(required.map((each) => describeRequiredScheme(card, each))) || "no sign-in"),
  );
  return [...new Set(alternatives)].join(", or ");
}

/** What a card or a skill asks of callers; undefined when it asks nothing. */
export function securityOf(card: Card, owner: Place): { place: Place; sentence: string } | undefined {
  const list = requirementListsOf(owner, card.version).find(({ entries }) => entries.length > 0);
  return list && { place: list.place, sentence: describeRequirements(card, list.entries) };
}
