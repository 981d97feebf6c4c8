// What a person must fill in to satisfy a card's security schemes, whichever shape those have.
import type { Card } from "../card/card.ts";
import { scopeNamesOf } from "../card/requirements.ts";
import type { Scheme } from "../card/schemes.ts";
import { parseWebUrl, withoutLogin } from "../common/urls.ts";
import { type Credential, credentialsOf } from "./credentials.ts";

const KEY_LOCATIONS = ["header", "query", "cookie"] as const;
/** Keeps a hostile card from filling the page with form fields. */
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

/** The fields of required schemes come first. A scheme that cannot be typed in, such as mutual TLS, has no field. */
export function credentialFieldsOf(card: Card): CredentialField[] {
  // Take the scopes of the first requirement that names each scheme. The card's requirements precede its skills'.
  const required = new Map<string, string[]>();
  for (const each of card.requiredSchemes) if (!required.has(each.name)) required.set(each.name, scopeNamesOf(each));
  const schemes = card.schemes.toSorted((a, b) => Number(required.has(b.name)) - Number(required.has(a.name)));
  const fields = new Map<string, CredentialField>();
  for (const field of schemes.flatMap((scheme) => fieldsOf(scheme, required.get(scheme.name) ?? []))) {
    if (!fields.has(idOfField(field))) fields.set(idOfField(field), field);
  }
  return [...fields.values()].slice(0, MOST_FIELDS);
}

function fieldsOf(scheme: Scheme, scopes: string[]): CredentialField[] {
  const fields = credentialsOf(scheme).flatMap((credential) => fieldFor(credential, scopes) ?? []);
  // A token from any flow can also be pasted.
  const takesToken = scheme.form?.kind === "oauth2" || scheme.form?.kind === "openIdConnect";
  return takesToken ? [...fields, { kind: "bearer" }] : fields;
}

export function fieldFor(
  { httpScheme, keyLocation, keyName: name, flow }: Credential,
  scopes: string[],
): CredentialField | undefined {
  if (httpScheme === "bearer" || httpScheme === "basic") return { kind: httpScheme };
  const tokenUrl = flow?.name === "clientCredentials" && parseWebUrl(flow.place.field("tokenUrl").text ?? "");
  if (tokenUrl) return { kind: "clientCredentials", tokenUrl: withoutLogin(tokenUrl).href, scopes };
  const location = KEY_LOCATIONS.find((each) => each === keyLocation);
  if (!location || !name) return undefined;
  const isSendable = location === "query" ? name.isWellFormed() : /^[\w!#$%&'*+.^`|~-]+$/.test(name);
  return isSendable ? { kind: "apiKey", location, name } : undefined;
}

/** The names of the user's headers (`Name: value` lines) that the card declares as API keys. */
export function keyNamesOf({ schemes }: Card, headers: readonly string[]): string[] {
  const asked = new Set(schemes.flatMap(credentialsOf).map(({ keyName }) => keyName?.toLowerCase()));
  return headers.map((line) => line.split(":")[0]!.trim().toLowerCase()).filter((name) => asked.has(name));
}
