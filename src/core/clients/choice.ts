// Parts from which a client's file describes how it chooses an interface.
import type { Card } from "../card/card.ts";
import { coreBindingOf, Interface } from "../card/interfaces.ts";
import { parseUrl } from "../common/urls.ts";
import { series } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { type SpecVersion, traitsOf } from "../spec/versions.ts";
import type { Candidate, FindField, InterfaceChoice, PlacedReason } from "./client.ts";

function candidate(place: Place, url: Place, binding: Place, version?: string): Candidate {
  return { place, url, binding, bindingName: binding.text, version };
}

/** Entries after this many are ignored when predicting a choice. */
const MOST_INTERFACES = 2000;

const entriesOf = (list: Place): Place[] => list.items(MOST_INTERFACES);

export function listedCandidates({ root }: Card, field: FindField): Candidate[] {
  return entriesOf(field(root, "supportedInterfaces")).map((entry) =>
    candidate(entry, field(entry, "url"), field(entry, "protocolBinding"), field(entry, "protocolVersion").text),
  );
}

/** The card's interfaces, in either half, that have this address and binding. */
export function interfacesLike({ allInterfaces }: Card, { url, bindingName }: Candidate): Interface[] {
  const binding = coreBindingOf(bindingName);
  const address = parseUrl(url.text ?? "")?.href;
  return allInterfaces
    .slice(0, MOST_INTERFACES)
    .filter((each) => address && each.address?.href === address && coreBindingOf(each.bindingName) === binding);
}

/** A 0.3 card's `url`, and then its additional interfaces. */
export function legacyCandidates(
  { root }: Card,
  field: FindField,
  assumed: { binding?: string; version?: string },
): Candidate[] {
  const url = root.at("url");
  const main = candidate(url, url, field(root, "preferredTransport"), assumed.version);
  if (!main.binding.isSet) main.bindingName = assumed.binding;
  const additional = entriesOf(field(root, "additionalInterfaces")).map((entry) =>
    candidate(entry, entry.at("url"), entry.at("transport"), assumed.version),
  );
  return [main].concat(additional);
}

export interface Preferences {
  reads: SpecVersion;
  bindings: string[];
  ignoresCase: boolean;
  /** Which of the entries with one binding it calls, if any. */
  pick: (sameBinding: Candidate[]) => Candidate | undefined;
  /** Whether the order of `bindings` counts, and not the card's. */
  prefersOwnOrder?: true;
  /** Which protocol versions it considers. Without this, it does not look. */
  speaks?: (candidate: Candidate) => boolean;
}

export function chooseByBinding(card: Card, candidates: Candidate[], preferences: Preferences): InterfaceChoice {
  const { bindings, ignoresCase, pick, speaks, prefersOwnOrder } = preferences;
  const groups: { binding: string; sameBinding: Candidate[] }[] = [];
  for (const each of candidates) {
    const written = each.bindingName ?? "";
    const binding = ignoresCase && !bindings.includes(written) ? written.toUpperCase() : written;
    if (!bindings.includes(binding) || speaks?.(each) === false) continue;
    const group = groups.find((known) => known.binding === binding);
    if (group) group.sameBinding.push(each);
    else groups.push({ binding, sameBinding: [each] });
  }
  if (prefersOwnOrder) groups.sort((a, b) => bindings.indexOf(a.binding) - bindings.indexOf(b.binding));
  for (const { sameBinding } of groups) {
    const chosen = pick(sameBinding);
    if (chosen) return { chosen };
  }
  const addressed = candidates.filter(({ url }) => url.value);
  return {
    obstacle: addressed.length > 0 ? noUsableInterface(card, addressed, preferences) : noEndpoint(card, preferences),
  };
}

export const first = (sameBinding: Candidate[]): Candidate | undefined => sameBinding[0];

/** For clients that keep one address for each binding, so that a later entry replaces an earlier one. */
export function lastIfAddressed(sameBinding: Candidate[]): Candidate | undefined {
  const last = sameBinding.at(-1);
  return last?.url.value ? last : undefined;
}

function noEndpoint({ root, traits, isHybrid }: Card, { reads }: Preferences): PlacedReason {
  const { listsInterfaces } = traitsOf(reads);
  const field = listsInterfaces ? "supportedInterfaces" : "url";
  const isOtherLayout = listsInterfaces !== traits.listsInterfaces && !isHybrid;
  return {
    code: "no-endpoint",
    at: root.field(field),
    message: `It reads the ${reads} layout, and finds no endpoint in \`${field}\`.`,
    ...(isOtherLayout ? { needs: { version: reads } } : { remedy: `Give the agent's address in \`${field}\`.` }),
  };
}

function noUsableInterface({ root }: Card, candidates: Candidate[], { bindings, speaks }: Preferences): PlacedReason {
  const known = candidates.findLast(({ bindingName = "" }) => bindings.includes(bindingName));
  if (known && speaks) {
    return {
      code: "no-known-version",
      at: known.place === known.url ? root.at("protocolVersion") : known.place.field("protocolVersion"),
      message: "It finds no interface with a protocol version that it speaks.",
      remedy: 'Serve A2A 1.0, and list that interface with `"protocolVersion": "1.0"`.',
    };
  }
  const misspelt = candidates.find(
    ({ bindingName }) => bindingName === undefined || coreBindingOf(bindingName) !== bindingName,
  );
  const meant = coreBindingOf(misspelt?.bindingName);
  if (meant && bindings.includes(meant)) {
    const at = misspelt!.binding;
    return {
      code: "misspelt-binding",
      at,
      message: `It does not know the binding in ${at.label} by that spelling.`,
      remedy: `Write \`${meant}\`.`,
    };
  }
  return {
    code: `binding-not-${bindings.join("-")}`,
    at: misspelt?.binding,
    message: `It finds no binding that it knows. Unless it is set up for others, it takes only ${series(bindings, "or")}.`,
    remedy: "Offer an interface whose binding is `JSONRPC`, which every client takes.",
  };
}
