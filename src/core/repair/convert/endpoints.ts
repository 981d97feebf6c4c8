// The endpoints of a 1.0 card, restated for 0.3 clients.
import type { Card } from "../../card/card.ts";
import { coreBindingOf, type Interface, legacyKeyOf } from "../../card/interfaces.ts";
import { membersOf } from "../../fixes/fix.ts";
import type { Draft } from "../../json/render.ts";
import { isObject } from "../../json/value.ts";
import { CURRENT, LEGACY, type SpecVersion, traitsOf } from "../../spec/versions.ts";

const isCallable = ({ url, binding }: Interface): boolean => url.hasText() && binding.hasText();

/** What a conversion writes has the spec's spelling of a binding, even where the card keeps another. */
const bindingOf = ({ bindingName }: Interface): string => coreBindingOf(bindingName) ?? bindingName ?? "";

/** The interfaces for 0.3 clients. For each binding: its 0.3 interfaces if it has any, and else all of them. */
export function legacyRoutesOf({ interfaces }: Card): Interface[] {
  const callable = interfaces.filter(isCallable);
  const served = new Set(callable.filter(({ isLegacy }) => isLegacy).map(bindingOf));
  const routes = new Map<string, Interface>();
  for (const entry of callable) {
    const route = legacyKeyOf(entry);
    if (!routes.has(route) && (entry.isLegacy || !served.has(bindingOf(entry)))) routes.set(route, entry);
  }
  // The order of a converted card's list, so that converting it again changes nothing.
  return movedToFront([...routes.values()], ({ isLegacy }) => isLegacy);
}

export function legacyEndpointFields(card: Card): { url: Draft } & Record<string, Draft> {
  const [main, ...others] = movedToFront(legacyRoutesOf(card), ({ bindingName }) =>
    Boolean(coreBindingOf(bindingName)),
  );
  const additionalInterfaces = others.map((entry) => ({ url: entry.url, transport: bindingOf(entry) }));
  return {
    protocolVersion: `${LEGACY}.0`,
    url: main!.url,
    preferredTransport: bindingOf(main!),
    ...(others.length > 0 && { additionalInterfaces }),
  };
}

/** Each binding in both versions. 1.0 comes first, as the .NET and Java clients take the first whatever its version. */
export function interfacesForBoth(card: Card): Draft[] {
  const older = card.interfaces.filter(({ isLegacy }) => isLegacy);
  const newer = card.interfaces.filter((entry) => !entry.isLegacy);
  const newerBindings = new Set(newer.map(bindingOf));
  const listedRoutes = new Set(
    older.filter((entry) => (entry.statedVersion ?? LEGACY) === LEGACY && !entry.tenant).map(legacyKeyOf),
  );
  const strays = card.root
    .field("supportedInterfaces")
    .items()
    .filter(({ value }) => !isObject(value));
  return [
    ...newer.map(labelled),
    ...older.filter((entry) => isCallable(entry) && !newerBindings.has(bindingOf(entry))).map(copyLabelled(CURRENT)),
    ...older.map(labelled),
    ...legacyRoutesOf(card)
      .filter((entry) => !listedRoutes.has(legacyKeyOf(entry)))
      .map(copyLabelled(LEGACY)),
    ...strays,
  ];
}

/** An interface with no readable version would take on the label that the card is about to get for 0.3 clients. */
function labelled({ place, version, statedVersion, spokenVersion }: Interface): Draft {
  return statedVersion ? place : { ...membersOf(place), [version.name]: spokenVersion };
}

function copyLabelled(protocolVersion: SpecVersion): (entry: Interface) => Draft {
  const hasTenants = traitsOf(protocolVersion).sendsVersion;
  return (entry) => ({
    url: entry.url,
    protocolBinding: bindingOf(entry),
    protocolVersion,
    ...(hasTenants && entry.tenant && { tenant: entry.tenant }),
  });
}

const movedToFront = (entries: Interface[], goesFirst: (entry: Interface) => boolean): Interface[] =>
  entries.toSorted((a, b) => Number(goesFirst(b)) - Number(goesFirst(a)));
