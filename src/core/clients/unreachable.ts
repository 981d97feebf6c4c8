// Whether calls to the interface that a client chose can arrive.
import type { Card } from "../card/card.ts";
import type { PlaceSet } from "../json/place-set.ts";
import type { Place } from "../json/place.ts";
import { twinsOf } from "./choice.ts";
import type { Candidate, Remark } from "./client.ts";
import { namesOlderVersion } from "./version-clash.ts";

/** `unreachable` holds the interfaces, or their addresses, to which no call can succeed. */
export function whyUnreachable(card: Card, chosen: Candidate, unreachable: PlaceSet): Remark | undefined {
  const at = deadPartOf(card, chosen, unreachable);
  return (
    at && {
      at,
      message: "Its calls to that address will not reach the agent.",
      remedy: "Give the full address at which the agent answers in this binding and version.",
    }
  );
}

function deadPartOf(card: Card, chosen: Candidate, unreachable: PlaceSet): Place | undefined {
  const { place, url } = chosen;
  if (unreachable.has(place)) return place;
  if (unreachable.has(url) || !/^https?:\/\/\S+$/i.test(url.text ?? "")) return url;
  if (unreachable.isEmpty) return undefined;

  // The live check calls a repeated interface once. A dead address is dead for all, a refused call only for its version.
  const isListed = place.parent!.key === card.root.field("supportedInterfaces").key;
  const isOlder = !isListed || namesOlderVersion(place.field("protocolVersion"));
  for (const twin of twinsOf(card, chosen)) {
    if (!twin.isMain && unreachable.has(twin.url)) return twin.url;
    const isSameVersion = isOlder === (!twin.isListed || namesOlderVersion(twin.version));
    if (isSameVersion && unreachable.has(twin.place)) return twin.place;
  }
  return undefined;
}
