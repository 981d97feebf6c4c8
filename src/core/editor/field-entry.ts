// What the reference says about a field, wherever it is shown.
import { quote, series } from "../common/words.ts";
import type { Finding } from "../report/report.ts";
import { exampleOfField } from "../spec/object-examples.ts";
import { type Field, tableNamed, typeName } from "../spec/tables.ts";

/** A field as a finding names it. */
export type FieldName = NonNullable<Finding["field"]>;

export const fieldNamed = ({ version, table, name }: FieldName): Field => tableNamed(version, table).fields.get(name)!;

export const summaryOf = ({ type, required, deprecated }: Field): string =>
  `${typeName(type)} · ${required ? "required" : deprecated ? "deprecated" : "optional"}`;

export const sourceOf = ({ table: { version, section, name } }: Field, isForeign = false): string =>
  `A2A ${version}${isForeign ? " only" : ""}, §${section} ${name}`;

export const allowedValuesOf = ({ values }: Field): string =>
  values ? `Allowed: ${series(values.map(quote), "or")}.` : "";

/** The field with a right value, as it would stand in its object. */
export const exampleTextOf = (field: Field): string =>
  `"${field.name}": ${JSON.stringify(exampleOfField(field), null, 2)}`;
