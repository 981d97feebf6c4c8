// Where each official client looks for the card.
import type { ClientLookup } from "../agent/evidence.ts";
import { WELL_KNOWN } from "../agent/http.ts";
import { series } from "../common/words.ts";
import type { ClientModel } from "./client.ts";

/** As a link is resolved, which drops a last segment that has no slash after it. */
export const resolvedAsLink = (base: string): string => new URL(`.${WELL_KNOWN}`, base).href;

export function appendedToPath(base: string): string {
  const { origin, pathname } = new URL(base);
  return origin + pathname.replace(/\/+$/, "") + WELL_KNOWN;
}

/** The URL from which a client finds the card at `cardUrl`, if there is one. */
export function addressToGive(client: ClientModel, cardUrl: string): string | undefined {
  const { origin, pathname } = new URL(cardUrl);
  const base = origin + pathname.slice(0, 1 - WELL_KNOWN.length);
  return [base, cardUrl].find((address) => client.cardAddress(address) === cardUrl);
}

/** The clients that ask at one address. */
export interface SharedLookup extends Pick<ClientLookup, "url" | "finds"> {
  /** Such as "JS and .NET". */
  names: string;
  isPlural: boolean;
}

export function byAddress(lookups: ClientLookup[] = []): SharedLookup[] {
  const addresses = new Map(lookups.map(({ url, finds }) => [url, finds]));
  return [...addresses].map(([url, finds]) => {
    const sharing = lookups.filter((lookup) => lookup.url === url);
    return { url, finds, names: series(sharing.map(({ client }) => client)), isPlural: sharing.length > 1 };
  });
}

/** Such as "JS and .NET clients find no card at …". */
export const describeLookup = ({ names, isPlural, finds, url }: SharedLookup): string =>
  `${names} ${isPlural ? "clients find" : "client finds"} ${finds} at ${url}`;
