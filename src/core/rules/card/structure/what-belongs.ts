import type { StructureFault } from "../../../card/structure.ts";
import { code, quote, series } from "../../../common/words.ts";
import { type FieldType, isList, isRef, tableNamed } from "../../../spec/tables.ts";

/** Says what to write at a faulty place, such as `a list of strings, such as ["text/plain"]`. */
export function whatBelongs({ field, type }: StructureFault): string {
  if (type === "string" && field.values) return series(field.values.map(quote), "or");
  const suggestion = field.suggestions?.[0];
  const example = suggestion && `, such as ${isList(type) ? `["${suggestion}"]` : `"${suggestion}"`}`;
  if (isRef(type)) {
    const { required } = tableNamed(field.table.version, type.ref);
    return required.length > 0 ? `an object with ${series(required.map((row) => code(row.name)))}` : "an object";
  }
  return kindInWords(type) + (example ?? "");
}

function kindInWords(type: FieldType): string {
  if (type === "string") return "a string";
  if (type === "boolean") return "true or false";
  if (isList(type)) return type.list === "string" ? "a list of strings" : "a list of objects";
  return type === "object" ? "an object" : "an object keyed by name";
}
