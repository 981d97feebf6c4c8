// The endpoints of a 1.0 card, restated for 0.3 clients.
import type { Card } from "../../card/card.ts";
import { coreBindingOf, type Interface, legacyKeyOf } from "../../card/interfaces.ts";
import type { Draft } from "../../json/render.ts";
import { isObject } from "../../json/value.ts";
import { CURRENT, LEGACY, type SpecVersion, traitsOf } from "../../spec/versions.ts";

const isCallable = ({ url, binding }: Interface): boolean => url.hasText() && binding.hasText();

/** The interfaces for 0.3 clients. For each binding: its 0.3 interfaces if it has any, and else all of them. */
export function legacyRoutesOf({ interfaces }: Card): Interface[] {
  const callable = interfaces.filter(isCallable);
  const served = new Set(callable.filter(({ isLegacy }) => isLegacy).map(({ bindingName }) => bindingName));
  const routes = new Map<string, Interface>();
  for (const entry of callable) {
    const route = legacyKeyOf(entry);
    if (!routes.has(route) && (entry.isLegacy || !served.has(entry.bindingName))) routes.set(route, entry);
  }
  // The order of a converted card's list, so that converting it again changes nothing.
  return movedToFront([...routes.values()], ({ isLegacy }) => isLegacy);
}

export function legacyEndpointFields(card: Card): { url: Draft } & Record<string, Draft> {
  const [main, ...others] = movedToFront(legacyRoutesOf(card), ({ bindingName }) =>
    Boolean(coreBindingOf(bindingName)),
  );
  const additionalInterfaces = others.map(({ url, binding }) => ({ url, transport: binding }));
  return {
    protocolVersion: `${LEGACY}.0`,
    url: main!.url,
    preferredTransport: main!.binding,
    ...(others.length > 0 && { additionalInterfaces }),
  };
}

/** Each binding in both versions. 1.0 comes first, as the .NET and Java clients take the first whatever its version. */
export function interfacesForBoth(card: Card): Draft[] {
  const older = card.interfaces.filter(({ isLegacy }) => isLegacy);
  const newer = card.interfaces.filter((entry) => !entry.isLegacy);
  const newerBindings = new Set(newer.map(({ bindingName }) => bindingName));
  const listedRoutes = new Set(
    older.filter(({ statedVersion, tenant }) => statedVersion === LEGACY && !tenant).map(legacyKeyOf),
  );
  const strays = card.root
    .field("supportedInterfaces")
    .items()
    .filter(({ value }) => !isObject(value));
  return [
    ...newer.map(({ place }) => place),
    ...older.filter((entry) => isCallable(entry) && !newerBindings.has(entry.bindingName)).map(copyLabelled(CURRENT)),
    ...older.map(({ place }) => place),
    ...legacyRoutesOf(card)
      .filter((entry) => !listedRoutes.has(legacyKeyOf(entry)))
      .map(copyLabelled(LEGACY)),
    ...strays,
  ];
}

function copyLabelled(protocolVersion: SpecVersion): (entry: Interface) => Draft {
  const hasTenants = traitsOf(protocolVersion).sendsVersion;
  return ({ url, binding, tenant }) => ({
    url,
    protocolBinding: binding,
    protocolVersion,
    ...(hasTenants && tenant && { tenant }),
  });
}

const movedToFront = (entries: Interface[], goesFirst: (entry: Interface) => boolean): Interface[] =>
  entries.toSorted((a, b) => Number(goesFirst(b)) - Number(goesFirst(a)));
