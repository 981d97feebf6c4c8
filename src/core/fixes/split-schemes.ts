// One scheme for each OAuth flow, with requirements that accept exactly the callers they accepted before.
import type { Card } from "../card/card.ts";
import { type RequiredScheme, type Requirement, scopeNamesOf } from "../card/requirements.ts";
import type { Flow, Scheme } from "../card/schemes.ts";
import { quote, series } from "../common/words.ts";
import type { Draft } from "../json/render.ts";
import { offeringScopes } from "../security/credentials.ts";
import type { SpecVersion } from "../spec/versions.ts";
import { type Fix, set } from "./fix.ts";
import { requirementIn, requirementOf, schemeIn } from "./reshape.ts";

/** Each split scheme multiplies the alternatives of a requirement that names it. */
const MOST_ALTERNATIVES = 256;
/** More scheme names and scopes than this would not fit in a card. */
const MOST_WRITTEN = 100_000;

interface Part {
  flow: Flow;
  schemeName: string;
}

export function splitSchemes(card: Card, schemes: Scheme[]): Fix | undefined {
  const taken = new Set(card.schemes.map(({ name }) => name));
  const parts = new Map(schemes.map((scheme) => [scheme.name, partsOf(scheme, taken)]));
  const changes = schemes.flatMap((scheme) =>
    parts
      .get(scheme.name)!
      .map((part) =>
        set(scheme.place.parent!.at(part.schemeName), schemeIn(card.version, scheme, scheme.form!, part.flow)),
      ),
  );
  const passedOver = new Set<string>();

  function namesFor(scheme: RequiredScheme): string[] {
    const all = parts.get(scheme.name);
    if (!all) return [scheme.name];
    const able = offeringScopes(all, scopeNamesOf(scheme));
    for (const part of all) if (!able.includes(part)) passedOver.add(quote(part.schemeName));
    return able.map((part) => part.schemeName);
  }

  const isAffected = ({ required }: Requirement): boolean => required.some(({ name }) => parts.has(name));
  let written = 0;
  for (const { place, version, entries } of card.requirementLists.filter((list) => list.entries.some(isAffected))) {
    const expanded: Draft[][] = [];
    for (const entry of entries) {
      const alternatives = isAffected(entry) ? alternativesOf(entry, version, namesFor) : [entry.place];
      if (!alternatives) return undefined;
      written += alternatives.length * entry.required.reduce((sum, { scopes }) => sum + 1 + scopes.length, 0);
      if (written > MOST_WRITTEN) return undefined;
      expanded.push(alternatives);
    }
    changes.push(set(place, expanded.flat()));
  }
  const drops =
    passedOver.size > 0
      ? `Requirements leave out ${series([...passedOver])} where that flow lacks their scopes.`
      : undefined;
  return { title: "Split into one scheme for each flow", changes, isSuggested: true, drops };
}

/** The first flow keeps the scheme's name. */
function partsOf(scheme: Scheme, taken: Set<string>): Part[] {
  return scheme.flows.map((flow, index) => {
    if (index === 0) return { flow, schemeName: scheme.name };
    let schemeName = `${scheme.name}_${flow.name}`;
    while (taken.has(schemeName)) schemeName += "_";
    taken.add(schemeName);
    return { flow, schemeName };
  });
}

function alternativesOf(
  entry: Requirement,
  version: SpecVersion,
  namesFor: (scheme: RequiredScheme) => string[],
): Draft[] | undefined {
  if (requirementIn(version, entry) === undefined) return undefined;
  let combinations: [string, Draft][][] = [[]];
  for (const scheme of entry.required) {
    const names = namesFor(scheme);
    if (combinations.length * names.length > MOST_ALTERNATIVES || entry.required.length > MOST_ALTERNATIVES)
      return undefined;
    combinations = combinations.flatMap((before) =>
      names.map((name): [string, Draft][] => [...before, [name, scheme.scopes]]),
    );
  }
  return combinations.map((required) => requirementOf(version, required));
}
