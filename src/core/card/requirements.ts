// Reads security requirements in either version's shape, wherever the card put them.
import { isObject } from "../json.ts";
import type { Place, TextPlace } from "../place.ts";
import type { SpecVersion } from "../spec.ts";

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
  /** Whether the demands stand under `schemes`, as in 1.0. */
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

function readRequirement(place: Place): Requirement {
  // In 0.3 shape the key "schemes" would be a scheme's name, and its value a list of scopes.
  const schemes = place.at("schemes");
  const isWrapped = schemes.value === null || isObject(schemes.value);
  const demands = (isWrapped ? schemes : place).members().map((demand) => ({
    name: demand.name,
    place: demand,
    scopes: scopeListOf(demand)
      .items()
      .filter((scope) => scope.hasText()),
  }));
  return { place, isWrapped, demands };
}

export const scopeListOf = (demand: Place): Place => (isObject(demand.value) ? demand.field("list") : demand);
