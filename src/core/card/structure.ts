// Ajv's errors, restated as places in the card.
import { validateV0_3, validateV1_0 } from "../../../schemas/generated/validators.js";
import type { Place } from "../json/place.ts";
import { type Field, type FieldType, specAt, type SpecVersion } from "../spec/tables.ts";

export interface StructureFault {
  kind: "missing" | "type" | "null" | "empty" | "value" | "uri";
  place: Place;
  /** The field at or around the place. */
  field: Field;
  /** What belongs at the place. */
  type: FieldType;
}

const VALIDATORS = { "1.0": validateV1_0, "0.3": validateV0_3 };
const KINDS: Partial<Record<string, StructureFault["kind"]>> = {
  required: "missing",
  type: "type",
  minItems: "empty",
  minLength: "empty",
  enum: "value",
  format: "uri",
};

export function structureFaults(root: Place, version: SpecVersion): StructureFault[] {
  const validate = VALIDATORS[version];
  if (validate(root.value)) return [];

  const faults = new Map<string, StructureFault>();
  for (const error of validate.errors ?? []) {
    const kind = KINDS[error.keyword];
    if (!kind) continue;
    const pointer = error.instancePath + (kind === "missing" ? `/${error.params.missingProperty as string}` : "");
    if (faults.has(pointer)) continue;
    const place = root.atPointer(pointer);
    const { field, type } = specAt(version, root.value, place.path);
    if (!field || !type) continue;
    const isNullOptional = place.value === null && field.type === type && !field.required;
    faults.set(pointer, { kind: isNullOptional ? "null" : kind, place, field, type });
  }
  return [...faults.values()];
}
