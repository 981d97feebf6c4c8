// Which of the user's credentials go with a request. This loads on first use, as reading an address takes a library.
import type { Card } from "../../core/card/card.ts";
import { basicAuthorization } from "../../core/secrets/credentials.ts";
import { keyNamesOf } from "../../core/security/credential-fields.ts";
import { InputError, parseAddress } from "../../inspect/address.ts";
import type { JobRequest } from "../../inspect/jobs.ts";
import { NO_CREDENTIALS, type EnteredCredentials } from "./entered-credentials.ts";

type RequestCredentials = Required<Pick<JobRequest, "headers" | "query" | "allowOrigins">>;

export interface RequestContext {
  /** The credentials that go with a request are those for the origin of this address. */
  address: string;
  credentialsByOrigin: Record<string, EnteredCredentials>;
  /** The card came from a public host, so its addresses must not lead to a private one. */
  publicOnly: boolean;
}

export function originOf(address: string): string | undefined {
  try {
    return parseAddress(address).origin;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The address's origin, and what the user gave for it. */
export function enteredCredentialsOf({ address, credentialsByOrigin }: RequestContext): {
  origin?: string;
  entered: EnteredCredentials;
} {
  const origin = originOf(address);
  return { origin, entered: (origin === undefined ? undefined : credentialsByOrigin[origin]) ?? NO_CREDENTIALS };
}

/** A client's id and secret are left out: they go only to the token URL. */
export function credentialsIn({ lines, entries, allowOrigins }: EnteredCredentials): RequestCredentials {
  const headers: string[] = [];
  const keys: Record<"header" | "query" | "cookie", [string, string][]> = { header: [], query: [], cookie: [] };
  for (const { field, user, secret } of Object.values(entries)) {
    if (field.kind === "basic" && (user || secret)) headers.push(`Authorization: ${basicAuthorization(user, secret)}`);
    const value = secret.trim();
    if (!value) continue;
    if (field.kind === "bearer") headers.push(`Authorization: Bearer ${value.replace(/^bearer +/i, "")}`);
    if (field.kind === "apiKey") keys[field.location].push([field.name, value]);
  }
  headers.push(...keys.header.map((pair) => pair.join(": ")));
  if (keys.cookie.length > 0) headers.push(`Cookie: ${keys.cookie.map((pair) => pair.join("=")).join("; ")}`);
  headers.push(...lines.split("\n").filter((line) => line.trim()));
  return { headers, query: Object.fromEntries(keys.query), allowOrigins };
}

export function fetchRequestOf(context: RequestContext): { address: string } & RequestCredentials {
  return { address: context.address, ...credentialsIn(enteredCredentialsOf(context).entered) };
}

/** What each call to the card's own addresses carries. */
export function callRequestOf(context: RequestContext, card: Card): JobRequest {
  const request = originOf(context.address) ? fetchRequestOf(context) : undefined;
  return { ...request, keyNames: keyNamesOf(card, request?.headers ?? []), publicOnly: context.publicOnly };
}
