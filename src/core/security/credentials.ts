// The credential that satisfies a security scheme, independent of the scheme's name and of its 0.3 or 1.0 shape.
import { type Flow, keyLocationOf, type Scheme, type SchemeForm, type SchemeKind } from "../card/schemes.ts";
import { parseUrl } from "../common/urls.ts";
import { Place } from "../json/place.ts";
import { canonicalText, type Json } from "../json/value.ts";
import { fold } from "../spec/spelling.ts";

export interface Credential {
  /** Equal for credentials that can stand in for each other. */
  id: string;
  /** Absent when the scheme cannot be read. */
  kind?: SchemeKind;
  /** In lower case. */
  httpScheme?: string;
  keyLocation?: string;
  keyName?: string;
  /** The OAuth flow that issues it. */
  flow?: Flow;
}

/** Ids are repeated in the key of every alternative, so their parts are cut short. */
const LONGEST_PART = 200;

const clipped = (text: string): string =>
  text.length > LONGEST_PART ? `${text.slice(0, LONGEST_PART)}…${text.length}` : text;

/** Reads a number as text, which is what the author meant. */
const textAt = ({ value }: Place): string =>
  typeof value === "string" || typeof value === "number" ? clipped(String(value)) : "";

const addressAt = (place: Place): string => clipped((place.hasText() && parseUrl(place.value)?.href) || textAt(place));

/** The id of a malformed value. It equals only the id of the same value. */
export const unreadableId = (value: Json | undefined): string => `?${clipped(canonicalText(value))}`;
export const isUnreadableId = (id: string): boolean => id.startsWith("?");

export const unreadableCredential = (value: Json | undefined): Credential => ({ id: unreadableId(value) });

/** People write "JWT" or "Token" for a bearer token. */
export function httpCredential(written: string): Credential {
  const httpScheme = /bearer|jwt|token/i.test(written) ? "bearer" : clipped(written.toLowerCase());
  return { id: `http ${httpScheme}`, kind: "http", httpScheme };
}

/** An OAuth scheme has one credential for each flow, and any other scheme has just one. */
export function credentialsOf({ name, form, flows }: Scheme): Credential[] {
  if (flows.length === 0) return [form ? credentialOf(form) : unreadableCredential(name)];
  return flows.map((flow) => {
    const addresses = ISSUER_FIELDS.map((field) => addressAt(flow.place.field(field)));
    return { id: ["oauth2", flow.name, ...addresses].join(" "), kind: "oauth2", flow };
  });
}

const ISSUER_FIELDS = ["authorizationUrl", "deviceAuthorizationUrl", "tokenUrl"];

function credentialOf(form: SchemeForm): Credential {
  const { kind, body } = form;
  switch (kind) {
    case "apiKey": {
      const keyLocation = fold(textAt(keyLocationOf(form)));
      const keyName = textAt(body.field("name"));
      const id = `apiKey ${keyLocation} ${keyLocation === "header" ? keyName.toLowerCase() : keyName}`;
      return { id, kind, keyLocation, keyName };
    }
    case "http":
      return httpCredential(textAt(body.field("scheme")));
    case "openIdConnect":
      return { id: `${kind} ${addressAt(body.field("openIdConnectUrl"))}`, kind };
    case "oauth2":
    case "mutualTLS":
      return { id: kind, kind };
  }
}

/** The credentials whose flow offers all the scopes, or every credential if no flow does. */
export function offeringScopes<Issued extends { flow?: Flow }>(all: Issued[], scopes: string[]): Issued[] {
  const able = all.filter(({ flow }) => scopes.every((scope) => flow?.place.field("scopes").at(scope).exists));
  return able.length > 0 ? able : all;
}

/** Whether a caller who holds the credential may be able to answer a `WWW-Authenticate` scheme, such as `Bearer`. */
export function meetsChallenge({ kind, httpScheme, keyLocation, keyName }: Credential, challenge: string): boolean {
  if (kind === "oauth2" || kind === "openIdConnect") return /^(bearer|dpop)$/i.test(challenge);
  if (kind === "apiKey") return keyLocation === "header" && keyName?.toLowerCase() === "authorization";
  return kind === undefined || httpScheme === challenge.toLowerCase();
}
