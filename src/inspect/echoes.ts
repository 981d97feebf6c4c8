// Takes the user's credentials out of what a server sent back, before a job hands it on as evidence.
import type { Answer } from "../core/agent/message/answer.ts";
import type { Discovery, Refetch } from "../core/agent/evidence.ts";
import { Mask } from "../core/secrets/mask.ts";
import type { KeySet } from "../core/signatures/verify.ts";
import { resemblesCard } from "./resemblance.ts";
import type { Session } from "./session.ts";

const withMaskedQuery = (url: string, session: Session): string =>
  url.replace(/\?.*/, (query) => session.masked(query));

/** A card, its host and its path stay whole, as rules read them. Any credential in those is listed in `echoes`. */
export function discoveryWithoutEchoes(discovery: Discovery, session: Session): Discovery {
  const shown = (url: string): string => withMaskedQuery(url, session);
  const search = {
    address: shown(discovery.address),
    trail: discovery.trail.map((hop) => ({ ...session.maskedData(hop), url: shown(hop.url) })),
    lookups: discovery.lookups?.map((lookup) => ({ ...lookup, url: shown(lookup.url) })),
  };
  if (discovery.status !== "found")
    return { ...discovery, ...session.maskedData({ ...search, message: discovery.message }) };

  const { requested, url, headers, text, delivery } = discovery;
  const refetched = (refetch?: Refetch): Refetch | undefined =>
    refetch && { ...refetch, headers: session.maskedData(refetch.headers) };
  const found = {
    ...discovery,
    ...search,
    requested: shown(requested),
    url: shown(url),
    headers: session.maskedData(headers),
    text: text === undefined || resemblesCard(text) ? text : Mask.ofReply("", session.secrets).text(text),
    delivery: delivery && {
      ...delivery,
      unversioned: refetched(delivery.unversioned),
      repeated: refetched(delivery.repeated),
      preflight: refetched(delivery.preflight),
      allowedOrigin: delivery.allowedOrigin && session.maskedData(delivery.allowedOrigin),
    },
  };
  return { ...found, echoes: session.secrets.length > 0 ? session.echoesIn(JSON.stringify(found)) : undefined };
}

export function keySetWithoutEchoes(keySet: KeySet, session: Session): KeySet {
  const { url, failure } = keySet;
  return { ...keySet, ...session.maskedData({ url: withMaskedQuery(url, session), failure }) };
}

/** A streamed credential may be split among the parts. */
export function answerWithoutEchoes({ state, artifacts, ...words }: Answer, credentials: string[]): Answer {
  const mask = Mask.ofReply(JSON.stringify([words, artifacts]), credentials);
  const texts = mask.pieces(artifacts.flatMap(({ parts }) => parts.map(({ text }) => text))).values();
  return {
    ...mask.all(words),
    state,
    artifacts: artifacts.map(({ parts, ...names }) => ({
      ...mask.all(names),
      parts: parts.map(({ kind, mediaType }) => ({ kind, ...mask.all({ text: texts.next().value!, mediaType }) })),
    })),
  };
}
