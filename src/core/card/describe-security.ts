// Security schemes and requirements in plain words.
import type { Place } from "../json/place.ts";
import { series } from "../words.ts";
import type { Card } from "./card.ts";
import { type RequiredScheme, type Requirement, requirementListsOf } from "./requirements.ts";
import { keyLocationOf, type Scheme } from "./schemes.ts";

/** A sentence repeats a scheme for each requirement that names it, so its parts must be short. */
const clipped = (text = ""): string => text.slice(0, 100);

export function describeScheme({ name, form }: Scheme): string {
  switch (form?.kind) {
    case "apiKey": {
      const location = keyLocationOf(form).text;
      const where = [location === "query" ? "query parameter" : location, form.body.field("name").text]
        .map(clipped)
        .filter(Boolean);
      return where.length > 0 ? `API key in ${where.join(" ")}` : "API key";
    }
    case "http": {
      const scheme = clipped(form.body.field("scheme").text);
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

function describeRequiredScheme(card: Pick<Card, "schemesByName">, { name, scopes }: RequiredScheme): string {
  const scheme = card.schemesByName.get(name);
  const what = scheme ? describeScheme(scheme) : `"${name}" (not defined)`;
  if (scopes.length === 0) return what;
  return `${what} with ${scopes.length === 1 ? "scope" : "scopes"} ${series(scopes.map((scope) => scope.value))}`;
}

/** Such as "API key in header X-Key and a client certificate, or OAuth with scope read". */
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
