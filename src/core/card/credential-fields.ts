// What a person must fill in to satisfy a card's security schemes, whichever shape those have.
import { parseWebUrl } from "../hosts.ts";
import { withoutLogin } from "../http.ts";
import type { Card } from "./card.ts";
import { httpCredential } from "./credentials.ts";
import { fold } from "./names.ts";
import { type Flow, keyLocationOf, type Scheme, type SchemeForm } from "./schemes.ts";

const KEY_LOCATIONS = ["header", "query", "cookie"] as const;
/** A card must not be able to fill the page with fields. */
const MOST_FIELDS = 12;

export interface TokenEndpoint {
  tokenUrl: string;
  scopes: string[];
}

export type CredentialField =
  | { kind: "bearer" }
  | { kind: "basic" }
  | { kind: "apiKey"; location: (typeof KEY_LOCATIONS)[number]; name: string }
  | ({ kind: "clientCredentials" } & TokenEndpoint);

/** Equal for fields that take the same credential. */
export function idOfField(field: CredentialField): string {
  if (field.kind === "apiKey") return `${field.location} ${field.name}`;
  return field.kind === "clientCredentials" ? field.tokenUrl : field.kind;
}

/** Those of required schemes come first. A scheme that no field can satisfy, such as mutual TLS, has none. */
export function credentialFieldsOf(card: Card): CredentialField[] {
  // Of several requirements that name a scheme any one will do, and the card's own come first.
  const required = new Map<string, string[]>();
  for (const { name, scopes } of card.requiredSchemes) {
    if (!required.has(name))
      required.set(
        name,
        scopes.map(({ value }) => value),
      );
  }
  const schemes = card.schemes.toSorted((a, b) => Number(required.has(b.name)) - Number(required.has(a.name)));
  const fields = new Map<string, CredentialField>();
  for (const field of schemes.flatMap((scheme) => fieldsOf(scheme, required.get(scheme.name) ?? []))) {
    if (!fields.has(idOfField(field))) fields.set(idOfField(field), field);
  }
  return [...fields.values()].slice(0, MOST_FIELDS);
}

function fieldsOf({ form, flows }: Scheme, scopes: string[]): CredentialField[] {
  if (!form) return [];
  switch (form.kind) {
    case "apiKey":
      return apiKeyFields(form);
    case "http": {
      const credential = httpCredential(form.body.field("scheme").text ?? "");
      return (["bearer", "basic"] as const)
        .filter((kind) => httpCredential(kind) === credential)
        .map((kind) => ({ kind }));
    }
    case "oauth2":
      return [...flows.flatMap((flow) => clientFields(flow, scopes)), { kind: "bearer" }];
    case "openIdConnect":
      return [{ kind: "bearer" }];
    case "mutualTLS":
      return [];
  }
}

function apiKeyFields(form: SchemeForm): CredentialField[] {
  const location = KEY_LOCATIONS.find((each) => each === fold(keyLocationOf(form).text ?? ""));
  const name = form.body.field("name").text;
  if (!location || !name) return [];
  const isSendable = location === "query" ? name.isWellFormed() : /^[\w!#$%&'*+.^`|~-]+$/.test(name);
  return isSendable ? [{ kind: "apiKey", location, name }] : [];
}

function clientFields({ name, place }: Flow, scopes: string[]): CredentialField[] {
  const url = name === "clientCredentials" ? parseWebUrl(place.field("tokenUrl").text ?? "") : undefined;
  return url ? [{ kind: "clientCredentials", tokenUrl: withoutLogin(url).href, scopes }] : [];
}
