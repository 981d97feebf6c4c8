// Tells where the official clients look for a card, once for each address.
import type { ClientLookup } from "../evidence.ts";
import { series } from "../words.ts";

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
