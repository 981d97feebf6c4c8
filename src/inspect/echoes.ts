// Takes the user's credentials out of what a server sent back, before a job hands it on.
// A card, a host and a path stay whole, as rules read them. `analyze` masks what a report quotes of those.
import type { Answer } from "../core/agent/message/answer.ts";
import type { Discovery, Refetch } from "../core/agent/evidence.ts";
import type { Mask } from "../core/secrets/mask.ts";
import type { KeySet } from "../core/signatures/verify.ts";
import { resemblesCard } from "./resemblance.ts";

const withMaskedQuery = (url: string, mask: Mask): string => url.replace(/\?.*/, (query) => mask.text(query));

export function discoveryWithoutEchoes(discovery: Discovery, mask: Mask): Discovery {
  const trail = discovery.trail.map((hop) => ({ ...mask.all(hop), url: withMaskedQuery(hop.url, mask) }));
  const lookups = discovery.lookups?.map((lookup) => ({ ...lookup, url: withMaskedQuery(lookup.url, mask) }));
  if (discovery.status !== "found") return { ...discovery, trail, lookups, message: mask.text(discovery.message) };
  const { requested, url, headers, text, delivery } = discovery;
  const refetched = (refetch?: Refetch): Refetch | undefined =>
    refetch && { ...refetch, headers: mask.all(refetch.headers) };
  return {
    ...discovery,
    trail,
    lookups,
    requested: withMaskedQuery(requested, mask),
    url: withMaskedQuery(url, mask),
    headers: mask.all(headers),
    text: resemblesCard(text ?? "") ? text : mask.all(text),
    delivery: delivery && {
      ...delivery,
      unversioned: refetched(delivery.unversioned),
      repeated: refetched(delivery.repeated),
      preflight: refetched(delivery.preflight),
      allowedOrigin: mask.all(delivery.allowedOrigin),
    },
  };
}

export function keySetWithoutEchoes(keySet: KeySet, mask: Mask): KeySet {
  return { ...keySet, url: withMaskedQuery(keySet.url, mask), failure: mask.all(keySet.failure) };
}

/** A streamed credential may be split among the parts. */
export function answerWithoutEchoes(answer: Answer, mask: Mask): Answer {
  const copy = structuredClone(answer);
  const parts = copy.artifacts.flatMap((artifact) => artifact.parts);
  mask.pieces(parts.map(({ text }) => text)).forEach((text, index) => (parts[index]!.text = text));
  return mask.all(copy);
}
