// Turns the credential flags and their environment variables into options.
import { InputError } from "../inspect/address.ts";
import type { CertificateOptions } from "../node/client-certificate.ts";
import type { Input } from "../node/input.ts";
import type { ClientCredentials, InspectOptions } from "../node/options.ts";

export interface CredentialFlags extends CertificateOptions {
  header?: string[];
  query?: string[];
  allowOrigin?: string[];
  clientCredentials?: true;
}

type Name = "headers" | "query" | "allowOrigins" | "clientCredentials" | "cert" | "certKey";
/** No key is optional, so spreading this over the flags overwrites each flag of the same name. */
export type CredentialOptions = { [Key in Name]: InspectOptions[Key] };

export function credentialOptionsOf(flags: CredentialFlags, inputs: Input[], hasListing = false): CredentialOptions {
  const { header, query, allowOrigin, clientCredentials, cert, certKey } = flags;
  const flag = (header && "--header") ?? (query && "--query") ?? (cert && "--cert");
  if (flag && !allowOrigin && !inputs.some(({ kind }) => kind === "address")) {
    console.error(
      `cardlens: ${flag} goes only to an address given on the command line, so it is not sent. Name an origin for it with --allow-origin.`,
    );
  }
  return {
    headers: header,
    query: query && Object.fromEntries(query.map(parseQueryKey)),
    allowOrigins: allowOrigin,
    clientCredentials: clientCredentials && clientFromEnvironment(inputs.length === 1 && !hasListing),
    cert,
    certKey,
  };
}

function parseQueryKey(pair: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
  if (name === undefined || value === undefined) throw new InputError("Write --query as name=value.");
  return [name, value];
}

function clientFromEnvironment(isOneCard: boolean): ClientCredentials {
  if (!isOneCard) {
    throw new InputError("--client-credentials takes one card, as each card chooses where the secret goes.");
  }
  const { CARDLENS_CLIENT_ID: id, CARDLENS_CLIENT_SECRET: secret } = process.env;
  if (!id || !secret) {
    throw new InputError(
      "--client-credentials needs CARDLENS_CLIENT_ID and CARDLENS_CLIENT_SECRET in the environment.",
    );
  }
  return {
    id,
    secret,
    onRequest: (host) => console.error(`cardlens: sending the client secret to ${host} for a token.`),
    onRefusal: (origin) =>
      console.error(`cardlens: not sending the client secret to ${origin} without --allow-origin.`),
  };
}
