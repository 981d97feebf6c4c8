// Sign-in in plain words.
import type { Place } from "../json/place.ts";
import { series } from "../words.ts";
import type { Card } from "./card.ts";
import { type Demand, type Requirement, requirementListsOf } from "./requirements.ts";
import { keyLocationOf, type Scheme } from "./schemes.ts";

export const FLOW_TITLES = new Map([
  ["authorizationCode", "authorization code"],
  ["clientCredentials", "client credentials"],
  ["deviceCode", "device code"],
]);

export function describeScheme({ name, form }: Scheme): string {
  switch (form?.kind) {
    case "apiKey": {
      const location = keyLocationOf(form).text;
      const where = [location === "query" ? "query parameter" : location, form.body.field("name").text].filter(Boolean);
      return where.length > 0 ? `API key in ${where.join(" ")}` : "API key";
    }
    case "http": {
      const scheme = form.body.field("scheme").text ?? "";
      if (/^bearer$/i.test(scheme)) return "a bearer token";
      return /^basic$/i.test(scheme) ? "a user name and password" : `HTTP ${scheme} authentication`.replace("  ", " ");
    }
    case "oauth2":
      return "OAuth";
    case "openIdConnect":
      return "OpenID Connect";
    case "mutualTLS":
      return "a client certificate";
    case undefined:
      return `"${name}" (unreadable)`;
  }
}

function describeDemand(card: Pick<Card, "schemesByName">, { name, scopes }: Demand): string {
  const scheme = card.schemesByName.get(name);
  const what = scheme ? describeScheme(scheme) : `"${name}" (not defined)`;
  if (scopes.length === 0) return what;
  return `${what} with ${scopes.length === 1 ? "scope" : "scopes"} ${series(scopes.map((scope) => scope.value))}`;
}

/** Such as "API key in header X-Key and a client certificate, or OAuth with scope read". */
export function describeRequirements(card: Pick<Card, "schemesByName">, requirements: Requirement[]): string {
  const alternatives = requirements.map(
    ({ place, demands }) =>
      place.text ?? (series(demands.map((demand) => describeDemand(card, demand))) || "no sign-in"),
  );
  return [...new Set(alternatives)].join(", or ");
}

/** What a card or a skill asks of callers; undefined when it asks nothing. */
export function signInOf(card: Card, owner: Place): { place: Place; sentence: string } | undefined {
  const list = requirementListsOf(owner, card.version).find(({ entries }) => entries.length > 0);
  return list && { place: list.place, sentence: describeRequirements(card, list.entries) };
}
