import type { Card } from "../card/card.ts";
import { zoneOfHost } from "../common/hosts.ts";
import { parseUrl, parseWebUrl } from "../common/urls.ts";
import type { Json } from "../json/value.ts";

/** True unless the key set is on the agent's host or a parent domain. For a file, the endpoints name the host. */
export function isForeignKeyHost(card: Card, keyAddress: string): boolean {
  const keyHost = parseUrl(keyAddress)?.hostname;
  const own = card.origin ? [new URL(card.origin.url)] : card.allInterfaces.flatMap(({ address }) => address ?? []);
  return keyHost !== undefined && !own.some(({ hostname }) => `.${hostname}`.endsWith(`.${keyHost}`));
}

/** Only https and loopback keep the key set from being swapped in transit. */
export function isSafeKeyAddress(jku: Json): boolean {
  const url = typeof jku === "string" ? parseWebUrl(jku) : undefined;
  return url !== undefined && (url.protocol === "https:" || zoneOfHost(url.hostname) === "loopback");
}
