// Identifies a credential by what a caller must hold, whatever its scheme is called and whichever shape that has.
import { parseUrl } from "../hosts.ts";
import { Place } from "../json/place.ts";
import { canonicalText, type Json } from "../json/value.ts";
import type { Card } from "./card.ts";
import { fold } from "./names.ts";
import { type Flow, keyLocationOf, type Scheme, type SchemeForm } from "./schemes.ts";

/** Each alternative repeats its credentials, so they must be short. */
const LONGEST_PART = 200;

const clipped = (text: string): string =>
  text.length > LONGEST_PART ? `${text.slice(0, LONGEST_PART)}…${text.length}` : text;
/** A list or an object in place of a text names nothing that a caller could hold. */
const partOf = ({ value }: Place): string =>
  value && typeof value === "object" ? "?" : clipped(typeof value === "string" ? value : canonicalText(value ?? ""));
const addressOf = (place: Place): string => clipped(parseUrl(place.text ?? "")?.href ?? partOf(place));

export const unreadable = (value: Json | undefined): string => `?${clipped(canonicalText(value))}`;
export const isUnreadable = (credentialOrScope: string): boolean => credentialOrScope.startsWith("?");

export const httpCredential = (scheme: string): string =>
  `http ${/bearer|jwt|token/i.test(scheme) ? "bearer" : scheme.toLowerCase()}`;

/** One kind of credential that a scheme takes. */
export interface Choice {
  credential: string;
  /** The OAuth flow that issues it. */
  flow?: Flow;
}

export class Credentials {
  private readonly choices = new Map<Scheme, Choice[]>();
  private readonly byFoldedName = new Map<string, Scheme | undefined>();

  constructor(private readonly card: Card) {
    for (const scheme of card.schemes) {
      const name = fold(scheme.name);
      this.byFoldedName.set(name, this.byFoldedName.has(name) ? undefined : scheme);
    }
  }

  schemeNamed(name: string): Scheme | undefined {
    return this.card.schemesByName.get(name) ?? this.byFoldedName.get(fold(name));
  }

  /** The credentials that satisfy a named scheme: for OAuth, a token from any flow that offers the scopes. */
  offering(name: string, scopes: string[]): string[] {
    const scheme = this.schemeNamed(name);
    if (!scheme) return [unreadable(name)];
    const all = this.choices.get(scheme) ?? this.choices.set(scheme, choicesOf(scheme)).get(scheme)!;
    const able = all.filter(({ flow }) => scopes.every((scope) => flow?.place.field("scopes").at(scope).exists));
    return (able.length > 0 ? able : all).map(({ credential }) => credential);
  }
}

export function choicesOf({ name, form, flows }: Scheme): Choice[] {
  if (flows.length === 0) return [{ credential: form ? credentialOf(form) : unreadable(name) }];
  return flows.map((flow) => {
    const issuer = flow.place.field(flow.name === "implicit" ? "authorizationUrl" : "tokenUrl");
    return { credential: `oauth2 ${flow.name} ${addressOf(issuer)}`, flow };
  });
}

function credentialOf(form: SchemeForm): string {
  const { kind, body } = form;
  switch (kind) {
    case "apiKey": {
      const location = fold(partOf(keyLocationOf(form)));
      const name = partOf(body.field("name"));
      return `apiKey ${location} ${location === "header" ? name.toLowerCase() : name}`;
    }
    case "http":
      return httpCredential(partOf(body.field("scheme")));
    case "openIdConnect":
      return `openIdConnect ${addressOf(body.field("openIdConnectUrl"))}`;
    case "oauth2":
    case "mutualTLS":
      return kind;
  }
}
