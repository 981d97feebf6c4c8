// Validates a card against its JSON Schema. Ajv judges one object or entry at a time, and the tables lead from
// one to the next.
import type { ErrorObject } from "ajv";
import { VALIDATORS } from "../../../schemas/compiled/card.js";
import type { Place } from "../json/place.ts";
import type { Json, JsonObject, Step } from "../json/value.ts";
import { type Field, type FieldType, type Shape, type Table, tableNamed, variantOf } from "../spec/tables.ts";
import type { SpecVersion } from "../spec/versions.ts";

export interface StructureFault {
  kind: "missing" | "type" | "null" | "empty" | "value" | "uri";
  place: Place;
  /** The field at or around the place. */
  field: Field;
  /** What belongs at the place. */
  type: FieldType;
}

const KINDS: Record<string, StructureFault["kind"]> = {
  required: "missing",
  type: "type",
  minItems: "empty",
  not: "empty",
  pattern: "empty",
  format: "uri",
};

const NO_ERRORS: ErrorObject[] = [];

function errorsOf(id: string, value: Json): ErrorObject[] {
  const validate = VALIDATORS[id]!;
  return validate(value) ? NO_ERRORS : validate.errors!;
}

/** Returns true to end the search. */
type FaultVisitor = (fault: StructureFault) => boolean | void;

/** Missing fields come first, and then the others in the order of the text. Returns whether it was ended. */
export function searchFaults(root: Place, version: SpecVersion, visit: FaultVisitor): boolean {
  function offer({ keyword }: ErrorObject, place: Place, field: Field, shape: Shape): boolean {
    const isOptionalNull = place.value === null && shape === field.shape && !field.required;
    return (
      visit({ kind: isOptionalNull ? "null" : (KINDS[keyword] ?? "value"), place, field, type: shape.type }) === true
    );
  }

  function inObject(place: Place, table: Table): boolean {
    const object = place.value as JsonObject;
    const { id, fields } = variantOf(table, object);
    const errors = errorsOf(id, object);
    for (const error of errors) {
      const field = fields.get(error.params.missingProperty as string);
      if (field && offer(error, place.at(field.name), field, field.shape)) return true;
    }
    for (const key in object) {
      const field = fields.get(key);
      const error = errors.find(({ instancePath }) => instancePath === `/${key}`);
      if (field && inMember(place, key, field, field.shape, error)) return true;
    }
    return false;
  }

  function inMember(parent: Place, key: Step, field: Field, shape: Shape, error?: ErrorObject): boolean {
    if (error) return offer(error, parent.at(key), field, shape);
    if (shape.table) return inObject(parent.at(key), shape.table);
    if (!shape.entry) return false;
    const place = parent.at(key);
    const entries = place.value as JsonObject;
    for (const step of Array.isArray(entries) ? entries.keys() : Object.keys(entries))
      if (inMember(place, step, field, shape.entry, errorsOf(shape.entry.id, entries[step]!)[0])) return true;
    return false;
  }

  return inObject(root, tableNamed(version, "AgentCard"));
}
