// Parts from which a client's file describes how it chooses an interface.
import type { Card } from "../card/card.ts";
import { coreBindingOf } from "../card/interfaces.ts";
import type { Place } from "../json/place.ts";
import { parseVersion, type SpecVersion, traitsOf } from "../spec/versions.ts";
import { series } from "../words.ts";
import type { Candidate, Choice, FindField, Remark } from "./client.ts";

function candidate(place: Place, url: Place, binding: Place, version?: string): Candidate {
  return { place, url, binding, bindingName: binding.text, version };
}

export function listedCandidates({ root }: Card, field: FindField): Candidate[] {
  return field(root, "supportedInterfaces")
    .items()
    .map((entry) =>
      candidate(entry, entry.at("url"), field(entry, "protocolBinding"), field(entry, "protocolVersion").text),
    );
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
  const additional = field(root, "additionalInterfaces")
    .items()
    .map((entry) => candidate(entry, entry.at("url"), entry.at("transport"), assumed.version));
  return [main].concat(additional);
}

export interface Preferences {
  reads: SpecVersion;
  bindings: string[];
  ignoresCase: boolean;
  /** Which of the entries with one binding it calls, if any. */
  pick: (rivals: Candidate[]) => Candidate | undefined;
  /** What to add when it finds no endpoint at all. */
  advice?: string;
}

/** Tries the bindings in the card's order. */
export function chooseByBinding(card: Card, candidates: Candidate[], preferences: Preferences): Choice {
  const { bindings, ignoresCase, pick } = preferences;
  const bindingOf = ({ bindingName = "" }: Candidate): string =>
    ignoresCase ? bindingName.toUpperCase() : bindingName;
  for (const binding of new Set(candidates.map(bindingOf))) {
    const chosen = bindings.includes(binding) && pick(candidates.filter((each) => bindingOf(each) === binding));
    if (chosen) return { chosen };
  }
  const addressed = candidates.filter(({ url }) => url.value);
  return { obstacle: addressed.length > 0 ? noneSuits(card, addressed, preferences) : noEndpoint(card, preferences) };
}

/** For clients that keep one address for each binding, so that a later entry replaces an earlier one. */
export function lastIfAddressed(rivals: Candidate[]): Candidate | undefined {
  const last = rivals.at(-1);
  return last?.url.value ? last : undefined;
}

function noEndpoint({ root }: Card, { reads, advice }: Preferences): Remark {
  const field = traitsOf(reads).listsInterfaces ? "supportedInterfaces" : "url";
  const message = `It reads the ${reads} layout, and finds no endpoint in \`${field}\`.`;
  return { at: root.field(field), message: advice ? `${message} ${advice}` : message };
}

function noneSuits({ root }: Card, candidates: Candidate[], { bindings, ignoresCase }: Preferences): Remark {
  const outdated = candidates.find(({ bindingName = "" }) => bindings.includes(bindingName));
  if (outdated) {
    const at = outdated.place === outdated.url ? root.at("protocolVersion") : outdated.place.field("protocolVersion");
    return { at, message: "It passes over every protocol version that it cannot read as 0.3 or later." };
  }
  const misspelt = candidates.find(
    ({ bindingName }) => bindingName === undefined || coreBindingOf(bindingName) !== bindingName,
  );
  return {
    at: misspelt?.binding,
    message: `It finds no binding that it knows. Unless it is set up for others, it takes only ${series(bindings, "or")}${ignoresCase ? "" : ", in capitals"}.`,
  };
}

/** The clash between a client that speaks only 0.3 and a card that has the 0.3 layout but claims a later version. */
export function clashWithLabel({ root, traits }: Card): Remark | undefined {
  const label = root.at("protocolVersion");
  const isRelabelled = !traits.listsInterfaces && (parseVersion(label.value)?.major ?? 0) >= 1;
  return isRelabelled ? { at: label, message: "It speaks 0.3 to an agent that says it speaks 1.0." } : undefined;
}
