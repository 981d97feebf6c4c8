// The parts of a field's entry in the reference, shared by the Fields page, findings and hovers.
import { quote, series } from "../common/words.ts";
import type { Finding } from "../report/report.ts";
import { exampleOfField } from "../spec/object-examples.ts";
import { type Field, tableNamed, typeName } from "../spec/tables.ts";

/** How a finding identifies a field. */
export type FieldName = NonNullable<Finding["field"]>;

export const fieldNamed = ({ version, table, name }: FieldName): Field => tableNamed(version, table).fields.get(name)!;

export const summaryOf = ({ type, required, deprecated }: Field): string =>
  `${typeName(type)} · ${required ? "required" : deprecated ? "deprecated" : "optional"}`;

export const sourceOf = ({ table: { version, section, name } }: Field, isForeign = false): string =>
  `A2A ${version}${isForeign ? " only" : ""}, §${section} ${name}`;

export const allowedValuesOf = ({ values }: Field): string =>
  values ? `Allowed: ${series(values.map(quote), "or")}.` : "";

/** The key and an example value, as JSON text. */
export const exampleTextOf = (field: Field): string =>
  `"${field.name}": ${JSON.stringify(exampleOfField(field), null, 2)}`;
