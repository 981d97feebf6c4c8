// Finds the agent's address under another name, and guesses how it is called.
import { type Card, perCard } from "../../card/card.ts";
import { cardLevelVersions, type CoreBinding, coreBindingOf, HOST_AND_PORT } from "../../card/interfaces.ts";
import { parseUrl } from "../../common/urls.ts";
import type { Place } from "../../json/place.ts";
import type { Json } from "../../json/value.ts";
import { membersNamed, wordsOf } from "./parts.ts";

/** An endpoint's keys may contain only these words, which rules out `docsUrl` and `endpoints.health`. */
const ENDPOINT_WORD =
  /^(a2a|agent|api|base|connection|default|endpoint|grpc|https?|interface|json|jsonrpc|main|primary|protocol|public|rest|rpc|server|service|transport|ur[il]|address|href)s?$/;
const LABELS = ["type", "name", "protocol", "transport", "binding", "protocolbinding"];
const DEEPEST_ENDPOINT = 3;
const MOST_ENTRIES_SEARCHED = 20;

/** A bare host and port is most often an http address, unless the host says gRPC or the port is a usual one for it. */
export const namesGrpc = (address: string): boolean => HOST_AND_PORT.test(address) && /grpc|:5005\d$/i.test(address);

/** The words in the keys above a place and in the labels beside it. */
function wordsAround(place: Place): string[] {
  const labels = place.parent?.parent ? membersNamed(place.parent, LABELS) : [];
  return [...place.path, ...labels.map(({ text }) => text ?? "")].flatMap((step) => wordsOf(String(step)));
}

function isCallable(place: Place): boolean {
  const address = parseUrl(place.text ?? "");
  if (!address || !/^https?:\/\/\S+$/i.test(place.text!)) return false;
  return !/\.(json|ya?ml|md|txt|html)$|\/mcp\b/i.test(address.pathname) && !wordsAround(place).includes("mcp");
}

function isEndpointKey({ key }: Place): boolean {
  return typeof key === "number" || wordsOf(key).every((word) => ENDPOINT_WORD.test(word));
}

function addressesIn(places: Place[], depth = DEEPEST_ENDPOINT): Place[] {
  return places
    .filter(isEndpointKey)
    .slice(0, MOST_ENTRIES_SEARCHED)
    .flatMap((place) => (isCallable(place) ? [place] : depth > 1 ? addressesIn(place.children(), depth - 1) : []));
}

function likeliestAddress(owner: Place): Place | undefined {
  const addresses = addressesIn(owner.members());
  const named = (word: RegExp): Place | undefined =>
    addresses.find((place) => wordsAround(place).some((each) => word.test(each)));
  return named(/^a2a$/) ?? named(/rpc$/) ?? addresses[0];
}

const strayEndpoint = perCard(({ root }) => likeliestAddress(root));

/** For 0.3's `url`. */
export const guessMainUrl = (card: Card): string | undefined =>
  (strayEndpoint(card) ?? card.interfaces.find(({ address }) => address)?.url)?.text;

/** An address from elsewhere in the card is used only if the card has just this one interface. */
export function guessInterfaceUrl(entry: Place, card: Card): string | undefined {
  return (likeliestAddress(entry) ?? (card.interfaces.length === 1 ? strayEndpoint(card) : undefined))?.text;
}

export function guessInterfaces(card: Card): Json | undefined {
  const url = strayEndpoint(card);
  return url && [{ url: url.value!, protocolBinding: guessBinding(url), protocolVersion: guessProtocolVersion(card) }];
}

/** Guesses from the address and its keys. The default is the binding that every SDK serves. */
export function guessBinding(url: Place): CoreBinding {
  const named = [...wordsAround(url), ...wordsOf(parseUrl(url.text ?? "")?.pathname ?? "")].map(coreBindingOf);
  const labelled = membersNamed(url.parent!, LABELS).map(({ text }) => coreBindingOf(text));
  return [...labelled, ...named].find(Boolean) ?? (namesGrpc(url.text ?? "") ? "GRPC" : "JSONRPC");
}

/** Another interface's version, or else the card's label, or else the version of the card's layout. */
export const guessProtocolVersion = perCard(({ root, interfaces, version }): string => {
  return interfaces.find(({ statedVersion }) => statedVersion)?.statedVersion ?? cardLevelVersions(root)[0] ?? version;
});
