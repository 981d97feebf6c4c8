// Writes schemes and requirements in a given version's shape. The fixes and the upgrade share these.
import { isObject } from "../json/value.ts";
import type { Place } from "../json/place.ts";
import type { Draft } from "./fixes.ts";
import type { SpecVersion } from "../spec/tables.ts";
import { type Requirement, scopeListOf } from "../card/requirements.ts";
import {
  type Flow,
  inMemoryCase,
  keyLocationOf,
  type Scheme,
  type SchemeForm,
  WRAPPERS,
  wrappersOf,
} from "../card/schemes.ts";

type Entry = [string, Draft];

/** With `onlyFlow`, an OAuth scheme keeps just that flow. Unknown fields come along. */
export function schemeIn(version: SpecVersion, scheme: Scheme, form: SchemeForm, onlyFlow?: Flow): Draft {
  const { kind, body } = form;
  const location = kind === "apiKey" ? keyLocationOf(form).key : undefined;
  const flows = body.field("flows");
  const flow = onlyFlow ?? inMemoryCase(flows.at("flow"));
  const wrappers = wrappersOf(body).map((wrapper) => wrapper.key);

  const fields = body.members().flatMap((member): Entry[] => {
    if (member.key === "type" || wrappers.includes(member.key)) return [];
    if (member.key === location) return [[version === "1.0" ? "location" : "in", member]];
    return [member.key === flows.key && flow ? ["flows", { [flow.name]: flow.place }] : [member.name, member]];
  });
  const beside = besideBody(scheme, form).map((member): Entry => [member.name, member]);
  const merged = Object.fromEntries([...fields, ...beside]);
  return version === "1.0" ? { [WRAPPERS[kind]]: merged } : { type: kind, ...merged };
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
  const { place, demands, holder } = requirement;
  if (place.hasText()) return wrapDemands(version, [[place.value, []]]);
  if (!isObject(place.value) || (holder && place.members().length > 1)) return undefined;
  if (holder && !isObject(holder.value) && holder.isSet) {
    const hasOnlyNames = holder.items().every((name) => name.hasText());
    return hasOnlyNames
      ? wrapDemands(
          version,
          demands.map(({ name }) => [name, []]),
        )
      : undefined;
  }

  const entries: Entry[] = [];
  for (const demand of demands) {
    const scopes = scopeListOf(demand.place);
    const hasOtherFields = demand.place.members().length > (scopes.exists ? 1 : 0);
    if (hasOtherFields || (scopes.isSet && !Array.isArray(scopes.value))) return undefined;
    entries.push([demand.name, scopes.isSet ? scopes : []]);
  }
  return wrapDemands(version, entries);
}

export function wrapDemands(version: SpecVersion, scopesByScheme: Entry[]): Draft {
  if (version === "0.3") return Object.fromEntries(scopesByScheme);
  return { schemes: Object.fromEntries(scopesByScheme.map(([name, list]) => [name, { list }])) };
}
