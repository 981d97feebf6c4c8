import type { Card } from "../card/card.ts";
import { zoneOfHost } from "../common/hosts.ts";
import { parseUrl, parseWebUrl } from "../common/urls.ts";
import type { Json } from "../json/value.ts";

/** Whether a key set is on neither the host that served the card (for a file, an endpoint's) nor a domain above it. */
export function isForeignKeyHost(card: Card, keyAddress: string): boolean {
  const keyHost = parseUrl(keyAddress)?.hostname;
  const own = card.origin ? [new URL(card.origin.url)] : card.allInterfaces.flatMap(({ address }) => address ?? []);
  return keyHost !== undefined && !own.some(({ hostname }) => `.${hostname}`.endsWith(`.${keyHost}`));
}

/** Whether a key set at this address reaches a client as it was served. */
export function isSafeKeyAddress(jku: Json): boolean {
  const url = typeof jku === "string" ? parseWebUrl(jku) : undefined;
  return url !== undefined && (url.protocol === "https:" || zoneOfHost(url.hostname) === "loopback");
}
