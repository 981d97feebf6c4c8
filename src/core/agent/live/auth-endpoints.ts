// The token and OpenID addresses that a live check looks at.
import type { Card } from "../../card/card.ts";
import { parseWebUrl } from "../../common/urls.ts";
import type { Place } from "../../json/place.ts";
import type { AuthEndpoint } from "../evidence.ts";

export const MAX_AUTH_ENDPOINTS = 4;
const LONGEST_ADDRESS = 2000;
/** RFC 2606 keeps these for documentation and tests. */
const RESERVED_HOST = /(^|\.)(example\.(com|org|net)|example|invalid|test)\.?$/;

function isWorthAsking(text: string): boolean {
  const url = text.length < LONGEST_ADDRESS ? parseWebUrl(text) : undefined;
  return url !== undefined && !RESERVED_HOST.test(url.hostname);
}

/** Every token or OpenID address in the card, with its place. */
export function authEndpointPlacesIn(card: Card): (AuthEndpoint & { place: Place })[] {
  const endpointAt = (place: Place, kind: AuthEndpoint["kind"]): ReturnType<typeof authEndpointPlacesIn> =>
    place.hasText() ? [{ url: place.value, kind, place }] : [];
  return card.schemes.flatMap(({ form, flows }) =>
    form?.kind === "openIdConnect"
      ? endpointAt(form.body.field("openIdConnectUrl"), "openIdConfiguration")
      : flows.flatMap(({ place }) => endpointAt(place.field("tokenUrl"), "token")),
  );
}

/** The first few distinct addresses that are worth a request. */
export function authEndpointsToProbe(card: Card): AuthEndpoint[] {
  const byAddress = new Map(
    authEndpointPlacesIn(card)
      .filter(({ url }) => isWorthAsking(url))
      .map(({ url, kind }) => [url, { url, kind }]),
  );
  return [...byAddress.values()].slice(0, MAX_AUTH_ENDPOINTS);
}
