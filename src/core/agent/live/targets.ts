// Which of a card's interfaces can be called, and how.
import { addressFault } from "../../card/address-fault.ts";
import type { Card } from "../../card/card.ts";
import { coreBindingOf, type Interface, interfaceKey } from "../../card/interfaces.ts";
import { withoutLogin } from "../../common/urls.ts";
import { parseWithinLimits } from "../../json/parse.ts";
import { Place } from "../../json/place.ts";
import { masked } from "../../secrets/mask.ts";
import { CURRENT, LEGACY } from "../../spec/versions.ts";
import type { AuthEndpoint, CardAddresses, Found, Target } from "../evidence.ts";
import { authEndpointsToProbe } from "./auth-endpoints.ts";
import { type Offer, offerOf } from "./extended-card.ts";

/** A card must not be able to make Cardlens send thousands of requests. */
export const MAX_TARGETS = 8;
export const MAX_EXTENSIONS = 16;
const MAX_ROWS = 3 * MAX_TARGETS;
const LONGEST_ADDRESS = 2000;

/** An interface of the card, with how to call it or why it cannot be called. */
export type Row = {
  /** The position in `supportedInterfaces`. In 0.3, `url` is 0 and the additional interfaces follow. */
  index: number;
  entry: Interface;
} & ({ target: Target; obstacle?: undefined } | { target?: undefined; obstacle: string });

export interface LiveCheck {
  targets: Target[];
  search: CardAddresses;
  endpoints: AuthEndpoint[];
  offer: Offer;
}

export const keyOf = (target: Target): string => interfaceKey({ ...target, version: versionOf(target) });

/** Whether the URI can stand in a header's comma-separated list. */
export const fitsHeader = (uri: string): boolean => /^[!-+\--~]{1,300}$/.test(uri);

function requiredExtensionsOf(card: Card): string[] {
  const required = card.extensions.filter((extension) => extension.field("required").value === true);
  const uris = required.flatMap((extension) => extension.field("uri").text ?? []);
  return [...new Set(uris.filter(fitsHeader))].slice(0, MAX_EXTENSIONS);
}

function rowOf(entry: Interface, index: number, extensions: string[]): Row {
  const { address, url, tenant, spokenVersion, isLegacy } = entry;
  const binding = coreBindingOf(entry.bindingName);
  if (!binding) return { index, entry, obstacle: "Cardlens speaks only the three core bindings." };
  if (!isLegacy && !spokenVersion.startsWith("1."))
    return { index, entry, obstacle: "Cardlens speaks only A2A 1.x and 0.3." };
  const isUsable = address && /^(http|grpc)s?:$/.test(address.protocol) && !addressFault(entry);
  if (!isUsable || address.href.length + (tenant?.length ?? 0) > LONGEST_ADDRESS)
    return { index, entry, obstacle: "Its address cannot be called." };
  const written = url.text!.includes("://") ? withoutLogin(address).href.replace(/^grpc/, "http") : url.text!;
  return {
    index,
    entry,
    target: {
      url: written,
      binding,
      version: isLegacy ? LEGACY : CURRENT,
      ...(tenant && { tenant }),
      ...(!isLegacy && spokenVersion !== CURRENT && { laterVersion: spokenVersion }),
      ...(extensions.length > 0 && { extensions }),
    },
  };
}

export const targetOf = (entry: Interface): Target | undefined => rowOf(entry, 0, []).target;

/** The interfaces within the cap, and how many lie beyond it. */
export function planOf(card: Card): { rows: Row[]; targets: Target[]; skipped: number } {
  const listed = card.traits.listsInterfaces ? card.root.field("supportedInterfaces").items().length : 0;
  const targets = new Map<string, Target>();
  const extensions = requiredExtensionsOf(card);
  const rows: Row[] = [];
  let skipped = 0;
  for (const entry of card.allInterfaces) {
    const position = entry.isMain ? -1 : Number(entry.place.key);
    const row = rowOf(entry, entry.isListed ? position : listed + 1 + position, extensions);
    const isNew = row.target !== undefined && !targets.has(keyOf(row.target));
    // A hybrid's 0.3 half mostly repeats its list, and 0.3's additional interfaces repeat its `url`.
    if (row.target && !isNew) continue;
    if (rows.length >= MAX_ROWS || (isNew && targets.size >= MAX_TARGETS)) skipped++;
    else {
      rows.push(row);
      if (row.target) targets.set(keyOf(row.target), row.target);
    }
  }
  return { rows, targets: [...targets.values()], skipped };
}

export const hostOf = ({ url }: Pick<Target, "url">): string => (url.includes("://") ? new URL(url).host : url);

/** Where a client would call first, among the interfaces whose address says its scheme. */
export function firstOriginOf(card: Card): string | undefined {
  const target = planOf(card).targets.find(({ url }) => url.includes("://"));
  return target && new URL(target.url).origin;
}

const addressesOf = (found?: Found): CardAddresses => ({
  cardUrl: found?.url,
  address: found?.address,
  name: nameIn(found?.text),
});

/** What the live check of a card asks for. `found` is the fetch that gave the card. */
export function liveCheckOf(card: Card, found?: Found): LiveCheck {
  return {
    targets: planOf(card).targets,
    search: addressesOf(found),
    endpoints: authEndpointsToProbe(card),
    // An extended card comes back with the user's credentials masked, and must not differ by that alone.
    offer: offerOf(masked(card.root.value, found?.echoes)),
  };
}

const LONGEST_NAME = 200;

export const nameIn = (card = ""): string | undefined =>
  Place.root(parseWithinLimits(card) ?? null)
    .at("name")
    .text?.slice(0, LONGEST_NAME);

export const protocolOf = (target: Target): string => `${target.binding} and A2A ${versionOf(target)}`;

export const versionOf = ({ version, laterVersion }: Target): string => laterVersion ?? version;
