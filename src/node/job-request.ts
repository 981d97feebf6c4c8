// The credentials that the calls about one card carry, and the origins that get them.
import type { Found } from "../core/agent/evidence.ts";
import { firstOriginOf } from "../core/agent/live/targets.ts";
import type { Card } from "../core/card/card.ts";
import { credentialFieldsOf, keyNamesOf } from "../core/security/credential-fields.ts";
import { InputError, parseOrigin, RefusedCredentialsError } from "../inspect/address.ts";
import { faultInTokenUrl } from "../inspect/token.ts";
import type { ClientCredentials, PreparedOptions } from "./options.ts";
import { type LocalRequest, runJob } from "./run-job.ts";

/** Gets a token first, if the options ask for one. `fetched` is set if the card came from an address. */
export async function jobRequestFor(
  card: Card,
  { headers, query, allowOrigins, clientCredentials, certificate, secrets }: PreparedOptions,
  fetched?: { address: string; found: Found },
): Promise<LocalRequest> {
  // For a card from a file, the token goes to the card's first origin, and other credentials only to allowed origins.
  const address = fetched?.address ?? (clientCredentials && firstOriginOf(card)) ?? allowOrigins[0];
  const isChosenByUser = fetched !== undefined || allowOrigins.some((origin) => origin === address);
  const publicOnly = fetched?.found.zone === "public";
  const request = {
    address,
    allowOrigins,
    publicOnly,
    secrets,
    keyNames: keyNamesOf(card, headers),
    ...(isChosenByUser && { headers, query, certificate }),
  };
  if (!clientCredentials) return request;
  if (address === undefined) throw new InputError("No origin would get the token. Name one with --allow-origin.");
  const token = await tokenFor(card, clientCredentials, [parseOrigin(address), ...allowOrigins], publicOnly);
  return { ...request, headers: [...(request.headers ?? []), `Authorization: Bearer ${token}`] };
}

async function tokenFor(
  card: Card,
  { id, secret, onRequest, onRefusal }: ClientCredentials,
  trustedOrigins: string[],
  publicOnly: boolean,
): Promise<string> {
  const endpoint = credentialFieldsOf(card).find((field) => field.kind === "clientCredentials");
  if (!endpoint) throw new InputError("The card has no client credentials flow with a token URL to ask for a token.");
  const fault = faultInTokenUrl(endpoint.tokenUrl);
  if (fault) throw new InputError(fault);
  const { origin, host } = new URL(endpoint.tokenUrl);
  if (!trustedOrigins.includes(origin)) {
    onRefusal?.(origin);
    throw new InputError(
      `The card asks for the client secret at ${origin}, which is not the agent's origin, so it is not sent. If you trust it, add --allow-origin ${origin}.`,
    );
  }
  onRequest?.(host);
  const { token, failure, isRefusal } = await runJob("token", { ...endpoint, client: { id, secret }, publicOnly });
  if (token === undefined) throw new (isRefusal ? RefusedCredentialsError : InputError)(failure);
  return token;
}
