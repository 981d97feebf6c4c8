// Finds the addresses that a card gives for its agent in fields that clients do not read.
import { type Card, perCard } from "../../../core/card/card.ts";
import { HOST_AND_PORT } from "../../../core/card/interfaces.ts";
import type { Place, TextPlace } from "../../../core/json/place.ts";
import { fold } from "../../../core/spec/spelling.ts";

/** Tells a field that says where to call from one with a logo, a licence or a repository. */
const CALLING_KEY =
  /endpoint|interface|transport|protocol|connection|server|service|rpc|a2a|^(agent|base|api|public)*(ur[li]s?|address|host|api)$/;
/** Such a field may also link to pages for people, a sign-in, a card or another protocol. */
const OTHER_KEY = /doc|spec|schema|terms|icon|logo|auth|token|card|mcp/;
const DEEPEST = 3;

const isAddress = (text: string): boolean => /^[a-z][\w+.-]*:\/\/\S/i.test(text) || HOST_AND_PORT.test(text);

function addressesIn(place: Place, depth = DEEPEST): TextPlace[] {
  if (OTHER_KEY.test(fold(place.name))) return [];
  if (place.hasText()) return isAddress(place.value) ? [place] : [];
  return depth === 0 ? [] : place.children().flatMap((child) => addressesIn(child, depth - 1));
}

/** Each address once, and none that an interface has. */
export const skippedAddressesOf = perCard(({ unknownKeys, allInterfaces }: Card): TextPlace[] => {
  const shown = new Set(allInterfaces.map(({ url }) => url.text));
  return unknownKeys
    .filter(({ table }) => table.name === "AgentCard" || table.name === "AgentInterface")
    .flatMap(({ place }) => (CALLING_KEY.test(fold(place.name)) ? addressesIn(place) : []))
    .filter(({ value }) => shown.size < shown.add(value).size);
});
