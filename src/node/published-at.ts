// `--published-at`: an agent under test has a local address and a public one, and its card may name either.
import type { Found } from "../core/agent/evidence.ts";
import { isSameServer } from "../core/common/hosts.ts";
import { parseUrl } from "../core/common/urls.ts";
import { InputError } from "../inspect/address.ts";

/** An origin, and then the rest of its address. */
const ADDRESS_IN_TEXT = /(https?:\/\/[\w.:[\]-]+)([^"\s]*)/g;

export function publicBaseOf(address: string): string {
  const url = parseUrl(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname)
    throw new InputError("--published-at takes a base URL with no login or query, such as https://agent.example.com.");
  return url.href.replace(/\/+$/, "");
}

/** The card as it will be published, for a comparison with the one that is published now. */
export const withPublicAddresses = (found: Found | undefined, base: string): Found =>
  withAddresses(found, (origin, rest) => (isSameServer(origin, new URL(found!.url)) ? base + rest : undefined));

/** The card with the addresses of the agent under test, so that no call goes to the published agent. */
export function withLocalAddresses(found: Found | undefined, base: string): Found {
  const published = new URL(base);
  const prefix = base.slice(published.origin.length);
  return withAddresses(found, (origin, rest) => {
    const isUnderBase = rest.startsWith(prefix) && /^($|[/?#])/.test(rest.slice(prefix.length));
    return isSameServer(origin, published) && isUnderBase
      ? new URL(found!.url).origin + rest.slice(prefix.length)
      : undefined;
  });
}

/** Changes the card, and any other that is served without `A2A-Version`. */
function withAddresses(found: Found | undefined, replace: (origin: URL, rest: string) => string | undefined): Found {
  if (!found) throw new InputError("--published-at needs the address of a running agent.");
  const moved = (card?: string): string | undefined =>
    card?.replace(ADDRESS_IN_TEXT, (address, written: string, rest: string) => {
      const origin = parseUrl(written);
      return (origin && replace(origin, rest)) ?? address;
    });
  const { text, delivery } = found;
  const other = delivery?.unversioned;
  const unversioned = other && { ...other, differingText: moved(other.differingText) };
  return { ...found, text: moved(text), delivery: delivery && { ...delivery, unversioned } };
}
