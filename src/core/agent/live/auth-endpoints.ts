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

/** Every place that names one. */
export function authEndpointsIn(card: Card): (AuthEndpoint & { place: Place })[] {
  const at = (place: Place, kind: AuthEndpoint["kind"]): ReturnType<typeof authEndpointsIn> =>
    place.hasText() ? [{ url: place.value, kind, place }] : [];
  return card.schemes.flatMap(({ form, flows }) =>
    form?.kind === "openIdConnect"
      ? at(form.body.field("openIdConnectUrl"), "openIdConfiguration")
      : flows.flatMap(({ place }) => at(place.field("tokenUrl"), "token")),
  );
}

/** The different ones that can be asked, within the cap. */
export function authEndpointsOf(card: Card): AuthEndpoint[] {
  const byAddress = new Map(
    authEndpointsIn(card)
      .filter(({ url }) => isWorthAsking(url))
      .map(({ url, kind }) => [url, { url, kind }]),
  );
  return [...byAddress.values()].slice(0, MAX_AUTH_ENDPOINTS);
}
