// Reads security requirements in either version's shape, wherever the card put them.
import type { Place, TextPlace } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import { fold, isWithinEdits } from "../spec/spelling.ts";
import { counterpartOf, type SpecVersion, traitsOf } from "../spec/versions.ts";

/** One scheme that a requirement names. */
export interface RequiredScheme {
  name: string;
  place: Place;
  scopes: TextPlace[];
}

/** One entry of a requirement list. A caller needs all of its schemes together. */
export interface Requirement {
  place: Place;
  /** The member that holds the schemes, if they are not keys of the entry itself. */
  holder?: Place;
  /** Whether that is an object named `schemes`, as in 1.0. */
  isWrapped: boolean;
  required: RequiredScheme[];
}

export interface RequirementList {
  place: Place;
  /** The version whose name the field has. */
  version: SpecVersion;
  entries: Requirement[];
}

/** The lists of a card or a skill, with the one that `preferred` clients read first. */
export function requirementListsOf(owner: Place, preferred: SpecVersion): RequirementList[] {
  const lists: RequirementList[] = [];
  for (const version of [preferred, counterpartOf(preferred)]) {
    const place = owner.field(traitsOf(version).requirementsField);
    if (Array.isArray(place.value)) lists.push({ place, version, entries: place.items().map(readRequirement) });
  }
  return lists;
}

/** `schemes`, or a near miss of it. In 0.3 shape such a key would be the name of a scheme, and hold its scopes. */
function holderOf(entry: Place): Place | undefined {
  const exact = entry.at("schemes");
  if (exact.value === null || isObject(exact.value)) return exact;
  const [only, ...others] = entry.members();
  if (!only || others.length > 0 || !isWithinEdits(fold(only.name), "schemes", 1)) return undefined;
  const isScheme = entry.root.field("securitySchemes").at(only.name).exists;
  return !isScheme && (only.key === "schemes" || only.hasText() || only.children().length > 0) ? only : undefined;
}

export function readRequirement(place: Place): Requirement {
  const holder = holderOf(place);
  const isWrapped = holder?.key === "schemes" && !Array.isArray(holder.value) && !holder.hasText();
  const named = (name: TextPlace): RequiredScheme => ({ name: name.value, place: name, scopes: [] });
  if (holder?.hasText()) return { place, holder, isWrapped, required: [named(holder)] };
  const names = holder?.items() ?? [];
  if (names.length > 0)
    return { place, holder, isWrapped, required: names.filter((name) => name.hasText()).map(named) };
  const required = (holder ?? place).members().map((scheme) => ({
    name: scheme.name,
    place: scheme,
    scopes: scopeListOf(scheme)
      .items()
      .filter((scope) => scope.hasText()),
  }));
  return { place, holder, isWrapped, required };
}

export const scopeListOf = (scheme: Place): Place => (isObject(scheme.value) ? scheme.field("list") : scheme);

export const scopeNamesOf = ({ scopes }: RequiredScheme): string[] => scopes.map(({ value }) => value);
