import type { Card } from "../card/card.ts";
import { coreBindingOf, type Interface, type InterfaceParts } from "../card/interfaces.ts";
import { code, quote } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { type Difference, missingEntryIn } from "./change.ts";
import { quoteBoth } from "./contrast.ts";
import { type Paired, pairUp } from "./pair-up.ts";

/** A removed and an added interface are reported as one change when they differ in just one of these parts. */
const PARTS = ["tenant", "version", "binding", "url"] as const;

/** Without duplicates, and without interfaces that lack an address or a binding, which nobody could call. */
function callableInterfaces({ allInterfaces }: Card): Interface[] {
  const byKey = new Map<string, Interface>();
  for (const entry of allInterfaces) {
    if (entry.address && entry.bindingName !== undefined && !byKey.has(entry.key)) byKey.set(entry.key, entry);
  }
  return [...byKey.values()];
}

const bindingOf = ({ bindingName }: Interface): string => code(coreBindingOf(bindingName) ?? bindingName!);

const listOf = ({ root, traits }: Card): Place =>
  root.field(traits.listsInterfaces ? "supportedInterfaces" : "additionalInterfaces");

const nameOf = (entry: Interface, url = quote(entry.url.text!)): string =>
  `${bindingOf(entry)} interface for A2A ${entry.spokenVersion} at ${url}${entry.tenant ? `, tenant ${quote(entry.tenant)}` : ""}`;

const KEEP_BOTH = "List both until the old one's callers have moved.";

/** The keys of the old interfaces and of the new, from the cards served with and without `A2A-Version`. */
export type OfferedInterfaces = [Set<string>, Set<string>];

export const interfaceKeysOf = (...cards: (Card | undefined)[]): Set<string> =>
  new Set(cards.flatMap((card) => (card ? callableInterfaces(card).map(({ key }) => key) : [])));

export function interfaceChanges(old: Card, next: Card, [had, has]: OfferedInterfaces): Difference[] {
  const differences: Difference[] = [];
  let rest: Paired<Interface> = {
    kept: [],
    removed: callableInterfaces(old).filter(({ key }) => !has.has(key)),
    added: callableInterfaces(next).filter(({ key }) => !had.has(key)),
  };
  for (const part of PARTS) {
    rest = pairUp(rest.removed, rest.added, (entry) => entry.keyWithout(part));
    for (const [before, after] of rest.kept)
      differences.push({ ...replaced(before, after, part), facts: [before.key, after.key] });
  }
  return differences.concat(
    rest.removed.map((entry) => ({
      kind: "interface-removed",
      before: entry.place,
      after: missingEntryIn(listOf(next)),
      facts: [entry.key],
      describe: () =>
        `The ${nameOf(entry)} is gone, so callers that use it fail. Keep it, last in the list, until they have moved.`,
    })),
    rest.added.map((entry) => ({
      kind: "interface-added",
      before: missingEntryIn(listOf(old)),
      after: entry.place,
      facts: [entry.key],
      describe: () => `The ${nameOf(entry)} is new.`,
    })),
  );
}

function replaced(old: Interface, next: Interface, part: keyof InterfaceParts): Difference {
  const places = (placeOf: (entry: Interface) => Place): Pick<Difference, "before" | "after"> => ({
    before: placeOf(old),
    after: placeOf(next),
  });
  const change = (what: string, who: string) => (): string =>
    `The ${nameOf(old)} ${what}, so ${who} fail. ${KEEP_BOTH}`;
  switch (part) {
    case "url":
      return {
        kind: "interface-moved",
        ...places(({ url }) => url),
        describe(hide) {
          const [from, to] = quoteBoth(old.url.text!, next.url.text!, hide);
          return `The ${nameOf(old, from)} has moved to ${to}, so callers that kept the old address fail. ${KEEP_BOTH}`;
        },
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
        describe: change(`has become ${bindingOf(next)}`, `callers that speak ${bindingOf(old)}`),
      };
    case "version":
      return {
        kind: "interface-removed",
        ...places(({ version }) => version),
        describe: change(`is now for A2A ${next.spokenVersion}`, `callers that speak ${old.spokenVersion}`),
      };
  }
}
