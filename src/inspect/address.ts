// From what a person types to the addresses at which a card may be.
import { HOSTED_CARD_PATH, isCardAddress, OLDER_WELL_KNOWN, REST_CARD_PATH, WELL_KNOWN } from "../core/agent/http.ts";
import { zoneOfHost } from "../core/common/hosts.ts";
import { parseUrl, withoutLogin } from "../core/common/urls.ts";
import { quote } from "../core/common/words.ts";
import { basicAuthorizationOf, secretsOfAddress, withoutTypedLogin } from "../core/secrets/address.ts";
import { masked } from "../core/secrets/mask.ts";
import type { OriginCredentials } from "./session.ts";

/** What the user typed cannot be used. The message says why. */
export class InputError extends Error {}

/** The server was reached, and turned down the credentials that the user gave. */
export class RefusedCredentialsError extends InputError {}

/** Keeps any `user:password@`; `withoutLogin` gives the address to request or show. */
export function parseAddress(typed: string): URL {
  const text = typed.trim();
  const hasScheme = /^[a-z][\w+.-]*:\/\//i.test(text);
  const url = parseUrl(hasScheme ? text : `http://${text}`);
  if (!url?.hostname || /\s/.test(text)) {
    const shown = masked(withoutTypedLogin(text), secretsOfAddress(text));
    throw new InputError(`${quote(shown)} is not an address. Enter one like agent.example.com or localhost:9999.`);
  }
  if (!/^https?:$/.test(url.protocol)) {
    throw new InputError(`Cards are fetched over https or http, and this address starts with ${url.protocol}`);
  }
  url.hash = "";
  // A local agent rarely has TLS, so only a public host gets https, unless port 80 was typed.
  const wantsTls = url.port === "443" || (zoneOfHost(url.hostname) === "public" && !/^[^/]*:80(\/|$)/.test(text));
  if (!hasScheme && wantsTls) url.protocol = "https:";
  return url;
}

export interface Candidate {
  url: URL;
  /** At the host's root though the user gave a path. The card there may be another agent's. */
  isHostWide?: boolean;
  /** An unusual place. A failure there is not given as the reason why no card was found. */
  isLastResort?: true;
}

export function candidatesFor(address: URL): Candidate[] {
  const typed = withoutLogin(address);
  if (/\.json$/i.test(typed.pathname)) return [{ url: typed }];
  const base = typed.origin + typed.pathname.replace(/\/+$/, "");
  const standard = [WELL_KNOWN, OLDER_WELL_KNOWN].flatMap((path) =>
    [...new Set([base, typed.origin])].map((root) => ({ url: new URL(root + path), isHostWide: root !== base })),
  );
  if (isCardAddress(typed)) return [{ url: typed }, ...standard];
  const unusual = [
    new URL(base.replace(/(?<!\/)\/v1$/, "") + REST_CARD_PATH),
    ...(base === typed.origin ? [] : [typed, new URL(base + HOSTED_CARD_PATH), underAgentId(base)]),
  ];
  return [...standard, ...unusual.map((url): Candidate => ({ url, isLastResort: true }))];
}

/** Mastra and VoltAgent serve the card of `…/a2a/ID` at `…/.well-known/ID/agent-card.json`. */
const underAgentId = (base: string): URL =>
  new URL(`../.well-known/${base.slice(base.lastIndexOf("/") + 1)}/agent-card.json`, base);

const RESERVED_HEADERS =
  /^(host|cookie2|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|content-length)$/;

/** Binds `Name: value` lines, and any login in the address, to the address's origin. */
export function credentialsForOrigin(address: URL, lines: readonly string[]): OriginCredentials {
  const headers = Object.fromEntries(lines.filter((line) => line.trim() !== "").map(parseHeader));
  const authorization = basicAuthorizationOf(address);
  if (authorization) headers.authorization ??= authorization;
  return { origin: address.origin, headers };
}

/** An error never repeats the value, which is likely a secret. */
export function parseHeader(line: string): [string, string] {
  const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:([^]*)$/.exec(line) ?? [];
  if (name === undefined || value === undefined) throw new InputError("Write a header as Name: value.");
  if (RESERVED_HEADERS.test(name.toLowerCase())) throw new InputError(`The header ${name} cannot be set.`);
  if (/[^\t -~]/.test(value.trim())) {
    throw new InputError(`The value of ${name} has a line break or a character that is not plain ASCII.`);
  }
  // Without quotes, a shell passes the credential as an argument of its own, which would be taken for an input.
  const isSchemeAlone =
    /^(basic|bearer|digest|dpop|negotiate|token|api-?key)$/i.test(value.trim()) ||
    /^authorization:[a-z-]+$/i.test(line);
  if (value.trim() === "" || isSchemeAlone)
    throw new InputError(
      `The header ${name} lacks its value. In a shell, put quotes around the whole "Name: value", and check that its variable is set.`,
    );
  return [name.toLowerCase(), value.trim()];
}

/** Reads a further origin that may get the credentials, which the user enters like an agent's address. */
export const parseOrigin = (typed: string): string => parseAddress(typed).origin;
