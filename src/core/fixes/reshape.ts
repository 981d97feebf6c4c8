// Writes schemes and requirements in a given version's shape. The fixes and the upgrade share these.
import { readRequirement, type Requirement, scopeListOf } from "../card/requirements.ts";
import {
  type Flow,
  inMemoryCase,
  keyLocationOf,
  type Scheme,
  type SchemeForm,
  WRAPPERS,
  wrappersOf,
} from "../card/schemes.ts";
import type { Place } from "../json/place.ts";
import type { Draft } from "../json/render.ts";
import { isObject } from "../json/value.ts";
import { type SpecVersion, traitsOf } from "../spec/versions.ts";

type Entry = [string, Draft];

/** With `onlyFlow`, an OAuth scheme keeps just that flow. Unknown fields come along. */
export function schemeIn(
  version: SpecVersion,
  scheme: Scheme,
  form: SchemeForm,
  onlyFlow?: Flow,
): Record<string, Draft> {
  const { kind, body } = form;
  const { wrapsSchemes } = traitsOf(version);
  const location = kind === "apiKey" ? keyLocationOf(form).key : undefined;
  const flows = body.field("flows");
  const flow = onlyFlow ?? inMemoryCase(flows.at("flow"));
  const wrappers = new Set(wrappersOf(body).map((wrapper) => wrapper.key));

  const fields: Entry[] = wrapsSchemes ? [] : [["type", kind]];
  for (const member of body.members()) {
    if (member.key === location) fields.push([wrapsSchemes ? "location" : "in", member]);
    else if (member.key === flows.key && flow) fields.push(["flows", { [flow.name]: flow.place }]);
    else if (member.key !== "type" && !wrappers.has(member.key)) fields.push([member.name, member]);
  }
  for (const member of besideBody(scheme, form)) fields.push([member.name, member]);
  const merged = Object.fromEntries(fields);
  return wrapsSchemes ? { [WRAPPERS[kind]]: merged } : merged;
}

/** What a scheme says outside its body and not inside it too, such as a `description` next to the wrapper. */
function besideBody({ place }: Scheme, form: SchemeForm): Place[] {
  const { body } = form;
  if (body === place) return [];
  const holder = body.parent === place ? body.key : body.parent?.key;
  return place.members().filter(({ key, name, isSet }) => {
    const isInBody = body.field(name).exists || (name === "in" && keyLocationOf(form).exists);
    return isSet && key !== holder && key !== "type" && !isInBody;
  });
}

/** Undefined when the entry holds something that neither shape has a place for. */
export function requirementIn(version: SpecVersion, requirement: Requirement): Draft | undefined {
  const { place, required, holder } = requirement;
  if (place.hasText()) return requirementOf(version, [[place.value, []]]);
  if (!isObject(place.value) || (holder && place.members().length > 1)) return undefined;
  if (holder && !isObject(holder.value) && holder.isSet) {
    const unscoped = required.map(({ name }): Entry => [name, []]);
    return holder.items().every((name) => name.hasText()) ? requirementOf(version, unscoped) : undefined;
  }

  const entries: Entry[] = [];
  for (const scheme of required) {
    const scopes = scopeListOf(scheme.place);
    const hasOtherFields = scheme.place.members().length > (scopes.exists ? 1 : 0);
    if (hasOtherFields || (scopes.isSet && !Array.isArray(scopes.value))) return undefined;
    entries.push([scheme.name, scopes.isSet ? scopes : []]);
  }
  return requirementOf(version, entries);
}

/** A whole list. Undefined when any of it cannot be restated. */
export function requirementsIn(version: SpecVersion, list: Place): Draft[] | undefined {
  const entries = list.items().map((entry) => requirementIn(version, readRequirement(entry)));
  return Array.isArray(list.value) && entries.every((entry) => entry !== undefined) ? entries : undefined;
}

export function requirementOf(version: SpecVersion, scopesByScheme: Entry[]): Draft {
  if (!traitsOf(version).wrapsRequirements) return Object.fromEntries(scopesByScheme);
  return { schemes: Object.fromEntries(scopesByScheme.map(([name, list]) => [name, { list }])) };
}
