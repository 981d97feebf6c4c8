// Parts from which a client's file describes its parser.
import type { Card } from "../card/card.ts";
import { snakeCase } from "../card/names.ts";
import type { Requirement } from "../card/requirements.ts";
import { type Scheme, schemeTable, WRAPPERS } from "../card/schemes.ts";
import { searchFaults, type StructureFault } from "../card/structure.ts";
import type { JsonObject } from "../json/value.ts";
import { LEGACY } from "../spec/versions.ts";
import type { FindField, Remark } from "./client.ts";

export const exactField: FindField = (owner, name) => owner.at(name);

/** Finds a field under its own name, or else under one other. */
export const fieldOrAlias =
  (aliasOf: (name: string) => string): FindField =>
  (owner, name) => {
    const exact = owner.at(name);
    if (exact.isSet) return exact;
    const alias = owner.at(aliasOf(name));
    return alias.isSet ? alias : exact;
  };

export const camelOrSnakeField = fieldOrAlias(snakeCase);

/** A null in a list or a map, as against a field that is null. */
export const isNullEntry = ({ place, field, type }: StructureFault): boolean =>
  place.value === null && type !== field.type;

/** The first fault that a 0.3 parser stops at. To such a parser, all of a hybrid is a 0.3 card. */
export function findLegacyFault(card: Card, stopsAt: (fault: StructureFault) => boolean): StructureFault | undefined {
  return card.isHybrid ? searchFaults(card.root, LEGACY, stopsAt) : card.faults.find(stopsAt);
}

export function stoppedByFault(fault: StructureFault | undefined): Remark | undefined {
  if (!fault) return undefined;
  const what = fault.kind === "missing" ? "missing" : "not what it expects";
  return { at: fault.place, message: `Its parser stops at ${fault.place.label}, which is ${what}.` };
}

export function stoppedByScheme(scheme: Scheme | undefined): Remark | undefined {
  return scheme && { at: scheme.place, message: `Its parser stops at the shape of ${scheme.place.label}.` };
}

export const isWrappedRequirement = ({ isWrapped }: Requirement): boolean => isWrapped;
export const isPlainRequirement = ({ holder }: Requirement): boolean => !holder;

export const isTypedScheme = ({ place, form }: Scheme): boolean =>
  form !== undefined && place.at("type").value === form.kind;

export const isWrappedScheme = ({ place, form }: Scheme, field: FindField): boolean =>
  form !== undefined && field(place, WRAPPERS[form.kind]).isSet;

/** Whether no required field of a scheme is lost to a spelling that the client does not accept. */
export function keepsRequiredFields({ place, form }: Scheme, field: FindField): boolean {
  if (!form) return false;
  const misnamed = place.spellings.get(form.body.value as JsonObject)?.keys() ?? [];
  const isRequired = (name: string): boolean =>
    schemeTable(LEGACY, form.kind).fields.get(name === "location" ? "in" : name)?.required === true;
  return [...misnamed].every((name) => !isRequired(name) || field(form.body, name).isSet);
}
