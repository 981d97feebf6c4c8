// The schemes and requirements of a 1.0 card, restated for 0.3 clients.
import type { Card } from "../../card/card.ts";
import { type Flow, isFlowOf, type Scheme, type SchemeForm, schemeTable, WRAPPERS } from "../../card/schemes.ts";
import { membersOf, rename, set, setIfDifferent } from "../../fixes/fix.ts";
import { requirementsIn, schemeIn } from "../../fixes/reshape.ts";
import type { Change } from "../../json/changes.ts";
import type { Place } from "../../json/place.ts";
import type { Draft } from "../../json/render.ts";
import { isObject } from "../../json/value.ts";
import { CURRENT, LEGACY, traitsOf } from "../../spec/versions.ts";

type ReadableScheme = Scheme & { form: SchemeForm };

const readableSchemesOf = ({ schemes }: Card): ReadableScheme[] =>
  schemes.filter((scheme): scheme is ReadableScheme => isObject(scheme.form?.body.value));

const ownersIn = ({ root, skills }: Card): Place[] => [root, ...skills];
const currentListOf = (owner: Place): Place => owner.field(traitsOf(CURRENT).requirementsField);
const legacyListOf = (owner: Place): Place => owner.field(traitsOf(LEGACY).requirementsField);

const statedListsIn = (card: Card): Place[] =>
  ownersIn(card)
    .map(currentListOf)
    .filter(({ isSet }) => isSet);

/** A list that the upgrade could not bring into 1.0 shape. */
export function unreadableRequirementIn(card: Card): Place | undefined {
  const isUnreadable = (list: Place): boolean => list.isSet && !requirementsIn(LEGACY, list);
  const owner = ownersIn(card).find((each) => legacyListOf(each).isSet || isUnreadable(currentListOf(each)));
  return owner && (legacyListOf(owner).isSet ? legacyListOf(owner) : currentListOf(owner));
}

/**
 * Each scheme gets 0.3's fields beside its wrapper: Go, Java and Rust refuse a scheme with no wrapper, and Python 0.3
 * takes one with no `type` for mutual TLS. Scopes are always written out as a `list`, since Rust before 0.4.2 refuses `{}`.
 */
export function securityForBoth(card: Card): Change[] {
  return [
    ...readableSchemesOf(card).map((scheme) => set(scheme.place, inBothShapes(scheme))),
    ...statedListsIn(card).flatMap((list) => [
      ...setIfDifferent(list, requirementsIn(CURRENT, list)!),
      set(legacyListOf(list.parent!), requirementsIn(LEGACY, list)!),
    ]),
  ];
}

/** A vendor's fields are said once, inside the wrapper. */
function inBothShapes(scheme: ReadableScheme): Draft {
  const { form } = scheme;
  const flows = flowsOf(scheme);
  const fields = schemeIn(LEGACY, scheme, form);
  const wrapper = WRAPPERS[form.kind];
  const body = schemeIn(CURRENT, scheme, form)[wrapper] as Record<string, Draft>;
  const known = schemeTable(LEGACY, form.kind).fields;
  if (flows) body.flows = fields.flows = flows;
  const both: Record<string, Draft> = { [wrapper]: body };
  for (const name in fields) if (known.has(name)) both[name] = fields[name]!;
  return both;
}

export function securityForLegacy(card: Card): Change[] {
  return [
    ...readableSchemesOf(card).map((scheme) => {
      const flows = flowsOf(scheme, "pkceRequired");
      return set(scheme.place, { ...schemeIn(LEGACY, scheme, scheme.form), ...(flows && { flows }) });
    }),
    ...statedListsIn(card).flatMap((list) => [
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

export const pkceFlagsIn = ({ flows }: Card): Place[] => flows.map(({ place }) => place.field("pkceRequired"));

export const newerFlowsIn = ({ flows }: Card): Flow[] => flows.filter((flow) => !isFlowOf(LEGACY, flow));
