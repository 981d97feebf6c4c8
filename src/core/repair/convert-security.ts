// The schemes and requirements of a 1.0 card, restated for 0.3 clients.
import type { Card } from "../card/card.ts";
import { isFlowOf, type Scheme, type SchemeForm, schemeTable, WRAPPERS } from "../card/schemes.ts";
import type { Place } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import { CURRENT, LEGACY, traitsOf } from "../spec/versions.ts";
import { type Change, type Draft, membersOf, rename, set, setIfDifferent } from "./fixes.ts";
import { requirementsIn, schemeIn } from "./reshape.ts";

type ReadableScheme = Scheme & { form: SchemeForm };

const readableSchemesOf = ({ schemes }: Card): ReadableScheme[] =>
  schemes.filter((scheme): scheme is ReadableScheme => isObject(scheme.form?.body.value));

const ownersIn = ({ root, skills }: Card): Place[] => [root, ...skills];
const currentListOf = (owner: Place): Place => owner.field(traitsOf(CURRENT).requirementsField);
const legacyListOf = (owner: Place): Place => owner.field(traitsOf(LEGACY).requirementsField);

/** A list that the upgrade could not bring into 1.0 shape. */
export function unreadableRequirementIn(card: Card): Place | undefined {
  return ownersIn(card)
    .flatMap((owner) => {
      const [current, legacy] = [currentListOf(owner), legacyListOf(owner)];
      return legacy.isSet ? [legacy] : current.isSet && !requirementsIn(LEGACY, current) ? [current] : [];
    })
    .at(0);
}

/**
 * Each scheme gets 0.3's fields beside its wrapper: Go, Java and Rust refuse a scheme with no wrapper, and Python 0.3
 * takes one with no `type` for mutual TLS. Scopes are always written out as a `list`, since Rust refuses `{}`.
 */
export function securityForBoth(card: Card): Change[] {
  const lists = ownersIn(card)
    .map(currentListOf)
    .filter(({ isSet }) => isSet);
  return [
    ...readableSchemesOf(card).map((scheme) => set(scheme.place, inBothShapes(scheme))),
    ...lists.flatMap((list) => [
      ...setIfDifferent(list, requirementsIn(CURRENT, list)!),
      set(legacyListOf(list.parent!), requirementsIn(LEGACY, list)!),
    ]),
  ];
}

/** A vendor's fields are said once, inside the wrapper. */
function inBothShapes(scheme: ReadableScheme): Draft {
  const { form } = scheme;
  const flows = flowsOf(scheme);
  const fields = { ...schemeIn(LEGACY, scheme, form), ...(flows && { flows }) };
  const wrapper = WRAPPERS[form.kind];
  const body = schemeIn(CURRENT, scheme, form)[wrapper] as Record<string, Draft>;
  const known = schemeTable(LEGACY, form.kind).fields;
  return {
    [wrapper]: { ...body, ...(flows && { flows }) },
    ...Object.fromEntries(Object.entries(fields).filter(([name]) => known.has(name))),
  };
}

export function securityForLegacy(card: Card): Change[] {
  const lists = ownersIn(card)
    .map(currentListOf)
    .filter(({ isSet }) => isSet);
  return [
    ...readableSchemesOf(card).map((scheme) => {
      const flows = flowsOf(scheme, "pkceRequired");
      return set(scheme.place, { ...schemeIn(LEGACY, scheme, scheme.form), ...(flows && { flows }) });
    }),
    ...lists.flatMap((list) => [
      rename(list, traitsOf(LEGACY).requirementsField),
      set(list, requirementsIn(LEGACY, list)!),
    ]),
  ];
}

/** An OAuth scheme's `flows`, each with `scopes`: 1.0 lets two flows leave those out, and 0.3, .NET and Rust do not. */
function flowsOf({ form, flows }: ReadableScheme, omitted?: string): Record<string, Draft> | undefined {
  if (flows.length === 0) return undefined;
  const rewritten = flows
    .filter(({ place }) => isObject(place.value))
    .map(({ place }): [string, Draft] => {
      const fields = membersOf(place);
      if (omitted) delete fields[place.field(omitted).name];
      return [place.name, place.field("scopes").exists ? fields : { ...fields, scopes: {} }];
    });
  return { ...membersOf(form.body.field("flows")), ...Object.fromEntries(rewritten) };
}

export const pkceFlagsIn = ({ schemes }: Card): Place[] =>
  schemes.flatMap(({ flows }) => flows.map(({ place }) => place.field("pkceRequired")));

export const newerFlowsIn = ({ schemes }: Card): Place[] =>
  schemes.flatMap(({ flows }) => flows.filter((flow) => !isFlowOf(LEGACY, flow)).map(({ place }) => place));
