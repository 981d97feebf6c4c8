// `diff --published-at`: an agent under test names its local address, where its release will name the public one.
import { zoneOfHost } from "../core/common/hosts.ts";
import { parseUrl } from "../core/common/urls.ts";
import { InputError } from "../inspect/address.ts";
import type { CardSource } from "./card-source.ts";

const ORIGIN_IN_TEXT = /https?:\/\/[\w.:[\]-]+/g;

export function publicBaseOf(address: string): string {
  const url = parseUrl(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname)
    throw new InputError("--published-at takes a base URL with no login or query, such as https://agent.example.com.");
  return url.href.replace(/\/+$/, "");
}

const isThisMachine = ({ hostname }: URL): boolean => ["loopback", "unspecified"].includes(zoneOfHost(hostname));

/** The fetched card, and any that is served without `A2A-Version`, with `base` in place of the agent's own origin. */
export function publishedAt(base: string, source: CardSource): CardSource {
  const { found, text } = source;
  if (!found) throw new InputError("--published-at needs the address of a running agent as the new card.");
  const own = new URL(found.url);
  // A server that listens on 127.0.0.1 may call itself localhost.
  const isOwn = (url: URL): boolean =>
    url.origin === own.origin || (isThisMachine(own) && isThisMachine(url) && url.port === own.port);
  const moved = (card: string): string =>
    card.replace(ORIGIN_IN_TEXT, (origin) => {
      const url = parseUrl(origin);
      return url && isOwn(url) ? base : origin;
    });

  const { delivery } = found;
  const other = delivery?.unversioned;
  if (other?.differingText === undefined) return { ...source, text: moved(text) };
  const unversioned = { ...other, differingText: moved(other.differingText) };
  return { ...source, text: moved(text), found: { ...found, delivery: { ...delivery!, unversioned } } };
}
