// Reads security requirements in either version's shape, wherever the card put them.
import { isObject } from "../json/value.ts";
import type { Place, TextPlace } from "../json/place.ts";
import type { SpecVersion } from "../spec/tables.ts";
import { fold, isWithinEdits } from "./names.ts";

export const REQUIREMENT_FIELDS: Record<SpecVersion, string> = { "1.0": "securityRequirements", "0.3": "security" };

/** One scheme that a requirement names. */
export interface Demand {
  name: string;
  place: Place;
  scopes: TextPlace[];
}

/** One entry of a requirement list. All of its demands apply together. */
export interface Requirement {
  place: Place;
  /** The member that the demands stand under, if they do not stand in the entry itself. */
  holder?: Place;
  /** Whether that is an object named `schemes`, as in 1.0. */
  isWrapped: boolean;
  demands: Demand[];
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
  for (const version of [preferred, preferred === "1.0" ? "0.3" : "1.0"] as const) {
    const place = owner.field(REQUIREMENT_FIELDS[version]);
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
  return !isScheme && (only.hasText() || only.children().length > 0) ? only : undefined;
}

function readRequirement(place: Place): Requirement {
  const holder = holderOf(place);
  const isWrapped = holder?.key === "schemes" && !Array.isArray(holder.value) && !holder.hasText();
  const named = (name: TextPlace): Demand => ({ name: name.value, place: name, scopes: [] });
  if (holder?.hasText()) return { place, holder, isWrapped, demands: [named(holder)] };
  const names = holder?.items() ?? [];
  if (names.length > 0) return { place, holder, isWrapped, demands: names.filter((name) => name.hasText()).map(named) };
  const demands = (holder ?? place).members().map((demand) => ({
    name: demand.name,
    place: demand,
    scopes: scopeListOf(demand)
      .items()
      .filter((scope) => scope.hasText()),
  }));
  return { place, holder, isWrapped, demands };
}

export const scopeListOf = (demand: Place): Place => (isObject(demand.value) ? demand.field("list") : demand);
