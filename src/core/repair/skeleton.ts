import type { Json } from "../json/value.ts";
import { type FieldType, isList, isRef, tableNamed } from "../spec/tables.ts";
import { CURRENT } from "../spec/versions.ts";

/** A card with every required field in the spec's order, and nothing filled in. */
export const skeletonText = (): string => `${JSON.stringify(blankOf({ ref: "AgentCard" }), null, 2)}\n`;

function blankOf(type: FieldType): Json {
  if (isList(type)) return isRef(type.list) ? [blankOf(type.list)] : [];
  if (!isRef(type)) return "";
  return Object.fromEntries(tableNamed(CURRENT, type.ref).required.map((field) => [field.name, blankOf(field.type)]));
}
