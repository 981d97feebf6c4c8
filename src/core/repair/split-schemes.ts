// One scheme for each OAuth flow, with requirements that accept exactly the callers they accepted before.
import type { Card } from "../card/card.ts";
import type { RequiredScheme, Requirement } from "../card/requirements.ts";
import type { Flow, Scheme } from "../card/schemes.ts";
import type { SpecVersion } from "../spec/versions.ts";
import { quote, series } from "../words.ts";
import { type Draft, type Fix, set } from "./fixes.ts";
import { requirementIn, requirementOf, schemeIn } from "./reshape.ts";

/** Each split scheme multiplies the alternatives of a requirement that names it. */
const MOST_ALTERNATIVES = 256;
/** More scheme names and scopes than this would not fit in a card. */
const MOST_WRITTEN = 100_000;

type Part = Flow & { schemeName: string };

export function splitSchemes(card: Card, schemes: Scheme[]): Fix | undefined {
  const taken = new Set(card.schemes.map(({ name }) => name));
  const parts = new Map(schemes.map((scheme) => [scheme.name, partsOf(scheme, taken)]));
  const changes = schemes.flatMap((scheme) =>
    parts
      .get(scheme.name)!
      .map((part) => set(scheme.place.parent!.at(part.schemeName), schemeIn(card.version, scheme, scheme.form!, part))),
  );
  const passedOver = new Set<string>();

  function choicesFor({ name, scopes }: RequiredScheme): string[] {
    const all = parts.get(name);
    if (!all) return [name];
    const able = all.filter(({ place }) => scopes.every((scope) => place.field("scopes").at(scope.value).exists));
    if (able.length > 0) for (const part of all) if (!able.includes(part)) passedOver.add(quote(part.schemeName));
    return (able.length > 0 ? able : all).map((part) => part.schemeName);
  }

  const isAffected = ({ required }: Requirement): boolean => required.some(({ name }) => parts.has(name));
  let written = 0;
  for (const { place, version, entries } of card.requirementLists.filter((list) => list.entries.some(isAffected))) {
    const expanded: Draft[][] = [];
    for (const entry of entries) {
      const alternatives = isAffected(entry) ? alternativesOf(entry, version, choicesFor) : [entry.place];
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
    if (index === 0) return { ...flow, schemeName: scheme.name };
    let schemeName = `${scheme.name}_${flow.name}`;
    while (taken.has(schemeName)) schemeName += "_";
    taken.add(schemeName);
    return { ...flow, schemeName };
  });
}

function alternativesOf(
  entry: Requirement,
  version: SpecVersion,
  choicesFor: (scheme: RequiredScheme) => string[],
): Draft[] | undefined {
  if (requirementIn(version, entry) === undefined) return undefined;
  let combinations: [string, Draft][][] = [[]];
  for (const scheme of entry.required) {
    const choices = choicesFor(scheme);
    if (combinations.length * choices.length > MOST_ALTERNATIVES || entry.required.length > MOST_ALTERNATIVES)
      return undefined;
    combinations = combinations.flatMap((before) =>
      choices.map((name): [string, Draft][] => [...before, [name, scheme.scopes]]),
    );
  }
  return combinations.map((required) => requirementOf(version, required));
}
