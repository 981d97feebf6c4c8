import type { Card } from "../card/card.ts";
import { cardLevelVersions, coreBindingOf, type Interface } from "../card/interfaces.ts";
import type { Place } from "../json/place.ts";
import { CURRENT, LEGACY, parseVersion } from "../spec/versions.ts";
import { code, quote } from "../words.ts";
import { type Difference, gapIn } from "./change.ts";
import { type Paired, pairUp } from "./pair-up.ts";

/** All that a caller of one interface relies on. */
interface Route {
  entry: Interface;
  address: string;
  binding: string;
  version: string;
  tenant: string;
}

type Part = Exclude<keyof Route, "entry">;
const PARTS: Part[] = ["address", "binding", "version", "tenant"];

const keyOf = (route: Route, without?: Part): string =>
  PARTS.map((part) => (part === without ? "" : route[part])).join("\n");

/** Each once. One that has no address or no binding served nobody. */
function routesOf(card: Card): Route[] {
  const routes = new Map<string, Route>();
  const [stated = CURRENT] = cardLevelVersions(card.root);
  for (const entry of card.allInterfaces) {
    const { address, bindingName, tenant = "" } = entry;
    if (!address || bindingName === undefined) continue;
    const binding = coreBindingOf(bindingName) ?? bindingName;
    const url = address.href.replace(/#.*/, "");
    // Only JSON-RPC posts to the address itself. The other core bindings append to it.
    const route = {
      entry,
      address: binding === "HTTP+JSON" || binding === "GRPC" ? url.replace(/\/$/, "") : url,
      binding,
      version: versionOf(entry, card, stated),
      tenant,
    };
    if (!routes.has(keyOf(route))) routes.set(keyOf(route), route);
  }
  return [...routes.values()];
}

/** Every 0.x is called as 0.3 is. */
function versionOf(entry: Interface, { isHybrid }: Card, stated: string): string {
  if (!entry.isListed) return LEGACY;
  const version = parseVersion(entry.version.value)?.majorMinor ?? (isHybrid ? CURRENT : stated);
  return version.startsWith("0.") ? LEGACY : version;
}

const listOf = ({ root, traits }: Card): Place =>
  root.field(traits.listsInterfaces ? "supportedInterfaces" : "additionalInterfaces");

const nameOf = ({ entry, binding, version, tenant }: Route): string =>
  `${code(binding)} interface for A2A ${version} at ${quote(entry.url.text!)}${tenant && `, tenant ${quote(tenant)}`}`;

const KEEP_BOTH = "List both until the old one's callers have moved.";

export function interfaceChanges(old: Card, next: Card): Difference[] {
  const differences: Difference[] = [];
  let rest: Paired<Route> = pairUp(routesOf(old), routesOf(next), (route) => keyOf(route));
  // An interface that went and one that came are one change when they differ in a single part.
  for (const part of PARTS.toReversed()) {
    rest = pairUp(rest.removed, rest.added, (route) => keyOf(route, part));
    for (const [before, after] of rest.kept) differences.push(replaced(before, after, part));
  }
  return differences.concat(
    rest.removed.map((route) => ({
      kind: "interface-removed",
      before: route.entry.place,
      after: gapIn(listOf(next)),
      describe: () =>
        `The ${nameOf(route)} is gone, so callers that use it fail. Keep it, last in the list, until they have moved.`,
    })),
    rest.added.map((route) => ({
      kind: "interface-added",
      before: gapIn(listOf(old)),
      after: route.entry.place,
      describe: () => `The ${nameOf(route)} is new.`,
    })),
  );
}

function replaced(old: Route, next: Route, part: Part): Difference {
  const places = (placeOf: (entry: Interface) => Place): Pick<Difference, "before" | "after"> => ({
    before: placeOf(old.entry),
    after: placeOf(next.entry),
  });
  const change = (what: string, who: string) => (): string =>
    `The ${nameOf(old)} ${what}, so ${who} fail. ${KEEP_BOTH}`;
  switch (part) {
    case "address":
      return {
        kind: "interface-moved",
        ...places(({ url }) => url),
        describe: change(`has moved to ${quote(next.entry.url.text!)}`, "callers that kept the old address"),
      };
    case "tenant":
      return {
        kind: "tenant-changed",
        ...places(({ place }) => place.field("tenant")),
        describe: change(
          next.tenant ? `now needs the tenant ${quote(next.tenant)}` : "has lost its tenant",
          `callers that send ${old.tenant ? "the old one" : "none"}`,
        ),
      };
    case "binding":
      return {
        kind: "interface-removed",
        ...places(({ binding }) => binding),
        describe: change(`has become ${code(next.binding)}`, `callers that speak ${code(old.binding)}`),
      };
    case "version":
      return {
        kind: "interface-removed",
        ...places(({ version }) => version),
        describe: change(`is now for A2A ${next.version}`, `callers that speak ${old.version}`),
      };
  }
}
